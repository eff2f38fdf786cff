package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Toy;
import cardclash.lab.report.Estimate;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrategiesAnalysisTest {
    @Test
    void aTagWithDoubledNumbersRanksFirstAndEveryCardOfItHelps() {
        var fit = StrategiesAnalysis.fit(TaggedToys.study(TaggedToys.tagged("fire", "ice", "wind")
                .neutral(6)
                .difficulty(battle -> -1)
                .power((deck, battle) -> 0.3 * (deck.tagged("fire") + 2 * deck.tagged("ice") + deck.tagged("wind")))));
        var ice = fit.ranking().get(0);
        assertThat(ice.strategy().name()).isEqualTo("ice");
        assertThat(ice.byAcquired().get(4).low())
                .isGreaterThan(ice.byAcquired().get(1).value());
        assertThat(fit.findings()).contains(fit.named("fire"), fit.named("wind"));
    }

    @Test
    void aTagThatGrowsWithTheBattleNumberIsBetterLateThanEarly() {
        var fit = StrategiesAnalysis.fit(TaggedToys.study(TaggedToys.tagged("growing")
                .neutral(6)
                .power((deck, battle) -> deck.tagged("growing") > 0 ? 0.3 * (battle - 1) : 0)));
        List<Estimate> stages = fit.named("growing").byStage();
        assertThat(stages.get(2).low()).isGreaterThan(stages.get(0).high());
    }

    @Test
    void threeCardsAreAssembledAsOftenAsTheOffersAllow() {
        // Half of all offers hold the card, and five are seen by mid-run.
        var fit = StrategiesAnalysis.fit(
                TaggedToys.study(Toy.builder().card("only", "rare").neutral(5)));
        Estimate assembled = fit.named("rare").assembled();
        assertThat(0.5).isBetween(assembled.low(), assembled.high());
    }

    @Test
    void neutralCardsGiveNoFinding() {
        var fit = StrategiesAnalysis.fit(TaggedToys.study(TaggedToys.sixTags()));
        assertThat(fit.ranking()).hasSize(6);
        assertThat(fit.findings()).isEmpty();
    }
}
