package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Rng;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.model.Dataset;
import cardclash.lab.model.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PredictAnalysisTest {
    private static final Toy ONE_STRONG = Toy.builder()
            .battles(5)
            .neutral(5)
            .card("strong")
            .power((deck, battle) -> 1.5 * deck.copies("strong"))
            .difficulty(battle -> -0.5)
            .build();

    @Test
    void onlyAHiddenLayerLearnsThatADeckWantsExactlyOneOfTwoCards() {
        // Decks are dealt, since in played runs those that always lose would end early and be rare.
        Toy toy = Toy.builder().battles(1).neutral(4).card("a").card("b").build();
        Rng rng = new Rng(1);
        List<Sample> battles = new ArrayList<>();
        for (int game = 0; game < 4000; game++) {
            int[] deck = IntStream.range(0, toy.items().size())
                    .filter(item -> rng.chance(50))
                    .toArray();
            long held = Arrays.stream(deck)
                    .filter(item -> item == toy.item("a") || item == toy.item("b"))
                    .count();
            battles.add(new Sample(game, deck, 1, held == 1));
        }
        Dataset data = new Dataset(
                toy.items().size(),
                1,
                battles.subList(0, 2800),
                battles.subList(2800, 3400),
                battles.subList(3400, 4000));
        var grades = PredictAnalysis.grade(Studies.of(toy, 1, 100, 2), data);
        assertThat(grades.get("net1").accuracy().value()).isGreaterThanOrEqualTo(0.95);
        assertThat(grades.get("net2").accuracy().value()).isGreaterThanOrEqualTo(0.95);
        assertThat(grades.get("net0").accuracy().value()).isLessThan(0.8);
    }

    @Test
    void everyModelSeesAStrongCardAndIsCalibrated() {
        var grades = PredictAnalysis.grade(Studies.of(ONE_STRONG, 1, 4000, 2).sized(4000, 200));
        for (String model : List.of("heuristic", "net0", "net1", "net2")) {
            assertThat(grades.get(model).beatsBaseline()).as(model).isTrue();
            assertThat(grades.get(model).brier().value())
                    .isLessThan(grades.get("baseline").brier().value());
            assertThat(grades.get(model).calibration())
                    .filteredOn(band -> band.battles() >= 300)
                    .isNotEmpty()
                    .allSatisfy(band -> assertThat(
                                    Math.abs(band.predicted() - band.observed().value()))
                            .isLessThan(0.06));
        }
    }

    @Test
    void withShuffledLabelsNothingBeatsTheBaseline() {
        var grades = PredictAnalysis.grade(
                Studies.of(ONE_STRONG, 1, 3000, 2).sized(3000, 100).withOption("shuffle", 1));
        assertThat(grades.values()).hasSize(5).noneMatch(PredictAnalysis.Graded::beatsBaseline);
    }

    @Test
    void onNeutralCardsNothingBeatsTheBaseline() {
        var grades = PredictAnalysis.grade(
                Studies.of(Toy.builder().neutral(6).build(), 1, 2000, 2).sized(2000, 100));
        assertThat(grades.values()).hasSize(5).noneMatch(PredictAnalysis.Graded::beatsBaseline);
    }

    @Test
    void noGameIsOnBothSidesOfASplit() {
        Dataset data = Models.data(Studies.of(ONE_STRONG, 1, 200, 1));
        assertThat(games(data.training())).hasSize(140).doesNotContainAnyElementsOf(games(data.test()));
        assertThat(games(data.validation())).hasSize(30).doesNotContainAnyElementsOf(games(data.training()));
        assertThat(games(data.test())).hasSize(30).doesNotContainAnyElementsOf(games(data.validation()));
    }

    @Test
    void threadsNeverChangeAModel() {
        assertThat(PredictAnalysis.grade(Studies.of(ONE_STRONG, 1, 300, 7)))
                .isEqualTo(PredictAnalysis.grade(Studies.of(ONE_STRONG, 1, 300, 1)));
    }

    @Test
    void oneGameIsTooFewAndTheReportSaysSo() {
        assertThat(new PredictAnalysis().run(Studies.of(ONE_STRONG, 1, 1, 1)).notes())
                .anyMatch(note -> note.contains("--games"));
    }

    private static List<Integer> games(List<Sample> samples) {
        return samples.stream().map(Sample::game).distinct().toList();
    }
}
