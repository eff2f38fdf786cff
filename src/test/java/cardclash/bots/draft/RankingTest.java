package cardclash.bots.draft;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.AutoPlaybook;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import cardclash.forge.ForgePlaybook;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RankingTest {
    static Stream<Playbook<?>> books() {
        return Stream.of(ForgePlaybook.STANDARD, AutoPlaybook.STANDARD);
    }

    @ParameterizedTest
    @MethodSource("books")
    void theRankingHoldsEachOfferedItemOnceAndNoStaleId(Playbook<?> book) {
        List<String> offered =
                book.items().stream().filter(Item::offered).map(Item::id).toList();
        assertThat(IntStream.of(Ranking.of(book).toArray())
                        .mapToObj(item -> book.items().get(item).id()))
                .containsExactlyInAnyOrderElementsOf(offered);
        assertThat(Ranking.ids(book.mode().id()))
                .as("Run scripts/update-rankings")
                .isNotEmpty()
                .isSubsetOf(offered);
    }
}
