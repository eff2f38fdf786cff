package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import org.junit.jupiter.api.Test;

class DraftAnalysisTest {
    @Test
    void aHiddenLayerDraftsAPairBetterThanAnyFixedList() {
        var ladder = DraftAnalysis.ladder(
                Studies.of(AblateAnalysisTest.PAIR, 1, 3000, 2).sized(3000, 200));
        assertThat(ladder.games())
                .containsOnlyKeys(
                        "random", "priority", "pairs", "adaptive", "heuristic", "net0", "net1", "net2", "lookahead");
        assertThat(ladder.gain("priority", "random").low()).isPositive();
        assertThat(ladder.gain("net1", "priority").low()).isPositive();
        assertThat(ladder.gain("net2", "priority").low()).isPositive();
    }

    @Test
    void onNeutralCardsTheLadderIsFlat() {
        var ladder = DraftAnalysis.ladder(Studies.of(Toy.builder().neutral(6).build(), 1, 500, 2));
        assertThat(ladder.games().keySet())
                .hasSize(9)
                .noneMatch(drafter -> ladder.gain(drafter, "random").clear());
    }
}
