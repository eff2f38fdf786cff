package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Study;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PriorityAnalysisTest {
    static List<Planted<?>> modes() {
        return List.of(Planted.classic(), Planted.forge(), Planted.auto());
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void aCardWithFiveTimesTheDamageRanksFirst(Planted<G> planted) {
        StudyBook<G> book = planted.strong("giant", 5).build();
        // In Signal Forge the gain is half a point, which 600 games miss on some seeds.
        PriorityAnalysis.Fit fit = PriorityAnalysis.fit(Studies.of(book, 1, 2400, 2));

        assertThat(book.items().get(fit.order()[0]).id()).isEqualTo("giant");
        assertThat(fit.ranking().get(0).found()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void neutralCardsDoNotStandOut(Planted<G> planted) {
        assertThat(PriorityAnalysis.fit(Studies.of(planted.build(), 2, 300, 2)).ranking())
                .isNotEmpty()
                .noneMatch(PriorityAnalysis.Ranked::found);
    }

    @Test
    void neutralCardsGiveAFalseFindingInAboutOneStudyInTwenty() {
        Toy toy = Toy.builder().neutral(12).build();
        long fooled = IntStream.range(0, 200)
                .filter(seed -> PriorityAnalysis.fit(Studies.of(toy, seed, 200, 1)).ranking().stream()
                        .anyMatch(PriorityAnalysis.Ranked::found))
                .count();

        // 10 are expected; 16 is the upper end of what chance allows.
        assertThat(fooled).isLessThanOrEqualTo(16);
    }

    @Test
    void theListBeatsRandomDraftingOnHeldOutSeeds() {
        Toy toy = Toy.builder()
                .neutral(8)
                .card("giant")
                .card("dud")
                .power((deck, battle) -> deck.copies("giant") - deck.copies("dud"))
                .build();
        Study<ToyGame> study = Studies.of(toy, 3, 2000, 2);

        assertThat(PriorityAnalysis.fit(study).order())
                .startsWith(toy.item("giant"))
                .endsWith(toy.item("dud"), toy.filler(), toy.blank());
        assertThat(new PriorityAnalysis().run(study).facts())
                .filteredOn(fact -> fact.key().equals("gain"))
                .singleElement()
                .satisfies(gain -> assertThat(((Estimate) gain.value()).low()).isGreaterThan(0.1));
    }
}
