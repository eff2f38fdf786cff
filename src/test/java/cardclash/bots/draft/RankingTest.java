package cardclash.bots.draft;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.playbook.DraftBook;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Makeup;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RankingTest {
    static Stream<DraftBook<?>> books() {
        return Stream.of(Books.FORGE, Books.AUTO);
    }

    @ParameterizedTest
    @MethodSource("books")
    void ranksRunFromOneWithNoGapLeftByAnItemThatIsGone(DraftBook<?> book) {
        List<Integer> ranks = book.items().stream()
                .filter(item -> item.offered() && item.rank() > 0)
                .map(Item::rank)
                .sorted()
                .toList();

        assertThat(ranks)
                .as("Run scripts/update-rankings")
                .isNotEmpty()
                .isEqualTo(IntStream.rangeClosed(1, ranks.size()).boxed().toList());
    }

    @Test
    void anItemWithoutARankIsMiddling() {
        assertThat(order(0, 40, 3, 1, 9)).containsExactly(3, 2, 0, 4, 1);
    }

    @Test
    void withNoRanksThereIsNoRanking() {
        assertThat(order(0, 0)).isEmpty();
    }

    private static int[] order(int... ranks) {
        return Ranking.of(IntStream.of(ranks)
                        .mapToObj(rank -> new Item(
                                "", "", Item.Kind.CARD, true, true, List.of(), rank, Item.Role.NONE, Makeup.NONE))
                        .toList())
                .toArray();
    }
}
