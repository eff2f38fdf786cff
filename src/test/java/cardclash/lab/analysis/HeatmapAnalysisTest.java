package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HeatmapAnalysisTest {
    @Test
    void aMarkAndItsExploitGiveTheHottestCell() {
        // Enough untagged cards outrank both that neither list picks up the other half by itself.
        var fit = HeatmapAnalysis.fit(TaggedToys.study(TaggedToys.tagged("mark", "fire", "exploit", "ice", "plain")
                .difficulty(battle -> -1)
                .power((deck, battle) -> 1.5 * Math.min(deck.tagged("mark"), deck.tagged("exploit"))
                        + 0.3 * (deck.tagged("fire") + deck.tagged("ice") + deck.tagged("plain")))));
        var hottest = fit.cells().get(0);
        assertThat(List.of(hottest.better().name(), hottest.other().name()))
                .containsExactlyInAnyOrder("mark", "exploit");
        assertThat(fit.findings()).contains(hottest);
    }

    @Test
    void neutralCardsGiveNoFinding() {
        var fit = HeatmapAnalysis.fit(TaggedToys.study(TaggedToys.sixTags()));
        assertThat(fit.cells()).hasSize(15);
        assertThat(fit.findings()).isEmpty();
    }
}
