package cardclash.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cardclash.bots.play.Bots;
import cardclash.core.game.Seeds;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.cli.Registry;
import cardclash.lab.report.Estimate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest {

    @Test
    void about95In100IntervalsHoldACoinsTrueRate() {
        Toy coin = Toy.builder()
                .battles(1)
                .neutral(3)
                .difficulty(battle -> Math.log(0.7 / 0.3))
                .build();
        Study<ToyGame> study = Studies.of(coin, 1, 200, 2);
        long held = IntStream.range(0, 1000)
                .mapToObj(trial ->
                        Study.winRate(study.play("flips " + trial, 200, (index, seed) -> Bots.random(coin, seed))))
                .filter(rate -> rate.low() <= 0.3 && 0.3 <= rate.high())
                .count();
        assertThat(held).isBetween(930L, 970L);
    }

    @Test
    void aStreamRepeatsItsSeedsAndAnotherHoldsThemOut() {
        Study<ToyGame> study = Studies.of(Toy.builder().neutral(3).build(), 1, 50, 2);
        List<Played> games = study.play("fit", 50, (index, seed) -> Bots.random(study.book(), seed));
        List<Integer> seeds = study.map("fit", 50, (index, seed) -> seed);
        assertThat(games).extracting(Played::seed).isEqualTo(seeds);
        assertThat(games).extracting(game -> Seeds.of(game.seedText())).isEqualTo(seeds);
        assertThat(study.map("test", 50, (index, seed) -> seed)).doesNotContainAnyElementsOf(seeds);
    }

    @Test
    void aGameThatThrowsIsLostAndReportedWhileTheRestPlayOn() {
        Study<ToyGame> study =
                Studies.of(Toy.builder().neutral(3).difficulty(battle -> -50).build(), 1, 9, 2);
        List<Played> games = study.play(
                "fit",
                9,
                (index, seed) -> index == 4
                        ? game -> {
                            throw new IllegalStateException("jammed");
                        }
                        : Bots.random(study.book(), seed));
        assertThat(games)
                .filteredOn(game -> !game.won())
                .extracting(Played::index)
                .containsExactly(4);
        assertThat(study.defects())
                .containsExactly(
                        new Defect("fit", 4, games.get(4).seedText(), "", "java.lang.IllegalStateException: jammed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto"})
    void aDeckOfFillerWinsThirtyToFiftyPercentOfBattleTests(String mode) {
        Study<?> study = Studies.of(Registry.MODES.get(mode).book(), 1, 1, 2);
        for (int stage : study.book().stages()) {
            assertThat(Estimate.mean(study.battleTests("held out", new int[0], stage, 500))
                            .value())
                    .as("battle " + stage)
                    .isBetween(0.3, 0.5);
        }
    }

    @Test
    void pairedWinsKeepAWidthWhenAllAgreeAndStayWithinAHundredPoints() {
        double[] losses = new double[30];
        assertThat(Estimate.paired(losses, losses)).isEqualTo(new Estimate(0, -0.1, 0.1, true, true));
        assertThat(Estimate.paired(new double[] {1, 1, 0}, new double[3]).high())
                .isEqualTo(1);
    }

    @Test
    void intervalsMatchTextbookValues() {
        assertThat(Estimate.rate(30, 100).low()).isCloseTo(0.2189, within(1e-4));
        assertThat(Estimate.rate(30, 100).high()).isCloseTo(0.3958, within(1e-4));
        assertThat(Estimate.normal(1.96, 1).pValue()).isCloseTo(0.05, within(1e-4));
        assertThat(Estimate.paired(new double[] {3, 7}, new double[] {2, 4}).high())
                .isCloseTo(3.96, within(1e-4));
        assertThat(Stats.discoveries(new double[] {0.9, 0.03, 0.02, 0.037})).containsExactly(false, true, true, true);
        Estimate middle = Stats.bootstrap(
                101, 1, 200, drawn -> IntStream.of(drawn).average().orElseThrow());
        assertThat(middle.value()).isEqualTo(50);
        assertThat(middle.standardError()).isCloseTo(2.9, within(0.5));
    }
}
