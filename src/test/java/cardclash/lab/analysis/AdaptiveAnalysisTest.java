package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.playbook.Item;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.report.Estimate;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdaptiveAnalysisTest {
    private static String favoured(int runSeed) {
        return (runSeed & 1) == 0 ? "fire" : "ice";
    }

    private static Toy.Builder twoEqualStrategies() {
        return TaggedToys.tagged("fire", "ice")
                .neutral(6)
                .difficulty(battle -> 0.55 * battle - 4)
                .offerWeights((runSeed, id) -> id.startsWith(favoured(runSeed)) ? 6 : 1)
                .power((deck, battle) -> 0.7 * Math.abs(deck.tagged("fire") - deck.tagged("ice")));
    }

    @Test
    void itFollowsTheStrategyThatTheOffersFavourAndBeatsBothFixedLists() {
        var study = TaggedToys.study(twoEqualStrategies());
        var result = AdaptiveAnalysis.evaluate(study);
        Estimate followed = Runs.rate(
                result.outcomes(), run -> run.plan().map(Plan::name).orElse("").equals(favoured(run.seed())));
        assertThat(followed.low()).isGreaterThan(0.8);
        for (var fixed : StrategiesAnalysis.fit(study).ranking()) {
            assertThat(result.winRate().low()).isGreaterThan(fixed.winRate().high());
        }
    }

    @Test
    void onlyTaggedCardsPull() {
        var study = TaggedToys.study(twoEqualStrategies());
        List<Item> items = study.book().items();
        AdaptiveAnalysis.evaluate(study)
                .pulls(items.size())
                .forEach((item, pull) -> assertThat(pull.value() > 0)
                        .as(items.get(item).id())
                        .isEqualTo(!items.get(item).tags().isEmpty()));
    }

    @Test
    void threadsDoNotChangeWhatItPlays() {
        Toy toy = twoEqualStrategies().build();
        var one = AdaptiveAnalysis.evaluate(Studies.of(toy, 1, 300, 1));
        var seven = AdaptiveAnalysis.evaluate(Studies.of(toy, 1, 300, 7));
        assertThat(seven.outcomes()).usingRecursiveComparison().isEqualTo(one.outcomes());
    }

    @Test
    void neutralCardsGiveNoGain() {
        assertThat(AdaptiveAnalysis.evaluate(TaggedToys.study(TaggedToys.sixTags()))
                        .gain()
                        .clear())
                .isFalse();
    }
}
