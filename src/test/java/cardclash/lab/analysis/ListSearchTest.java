package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListSearchTest {
    @Test
    void threeCardsThatNeedEachOtherLeadTheGroups() {
        Toy toy = Toy.builder()
                .neutral(5)
                .card("a")
                .card("b")
                .card("c")
                .difficulty(battle -> 1)
                .power((deck, battle) -> deck.has("a") && deck.has("b") && deck.has("c") ? 4 : 0)
                .build();
        GroupsAnalysis.Group best = GroupsAnalysis.fit(
                        Studies.of(toy, 1, 300, 2).withOption("beam", 28))
                .get(0);
        assertThat(best.cards()).containsExactly(toy.item("a"), toy.item("b"), toy.item("c"));
        assertThat(best.synergy().low()).isGreaterThan(0.5);
    }

    @Test
    void swapsMendAListThatIsUpsideDown() {
        Toy toy = Toy.builder()
                .card("dud")
                .neutral(4)
                .card("giant")
                .power((deck, battle) -> deck.copies("giant") - deck.copies("dud"))
                .build();
        int[] order = IntStream.concat(
                        Arrays.stream(PriorityAnalysis.offered(toy)), IntStream.of(toy.filler(), toy.blank()))
                .toArray();
        ImproveAnalysis.Climb<ToyGame> climb = new ImproveAnalysis.Climb<>(Studies.of(toy, 1, 1000, 2), order);
        assertThat(climb.settled).isTrue();
        assertThat(climb.order[0]).isEqualTo(toy.item("giant"));
        assertThat(Arrays.copyOfRange(climb.order, 4, 6)).contains(toy.item("dud"));
    }

    @Test
    void noSwapHelpsAmongEqualCards() {
        Toy toy = Toy.builder().neutral(6).build();
        assertThat(new ImproveAnalysis.Climb<>(
                                Studies.of(toy, 1, 300, 2),
                                PriorityAnalysis.fit(Studies.of(toy, 1, 100, 2)).order())
                        .swaps)
                .isEmpty();
    }
}
