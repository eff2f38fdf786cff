package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.content.MadeUp;
import cardclash.bots.judge.Workbench;
import cardclash.core.game.Game;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import cardclash.lab.Studies;
import cardclash.lab.cli.LabMode;
import cardclash.lab.cli.Registry;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A mode's own targets, on its real content with enemies that fall at a touch. */
class ModeTargetsTest {
    private static <G extends Game<G>> List<String> failures(StudyBook<G> book, int games) {
        return new HealthAnalysis(Registry.MODES.get(book.mode().id()).targets(), bench(book))
                .checks(Studies.of(book, 1, games, 2)).stream()
                        .filter(check -> check.verdict() == HealthCheck.Verdict.FAIL)
                        .map(HealthCheck::measure)
                        .toList();
    }

    private static Workbench<?> bench(StudyBook<?> book) {
        return bench(Registry.MODES.get(book.mode().id()), book.mode().ruleset().packs());
    }

    private static <G extends Game<G>> Workbench<G> bench(LabMode<G> mode, PackStack packs) {
        return new Workbench<>(mode.rulebook(), mode.books(), packs);
    }

    @Test
    void autoBattlersTargetsFailWhenEveryFightIsEasy() {
        var easy = Books.with(Books.FIRST_AUTO, Map.of("balance.enemyHp", 1, "balance.enemyHpPerWin", 0));
        assertThat(failures(easy, 100))
                .contains(
                        "Run wins, random bot",
                        "Run wins, priority list",
                        "First attempts won, fights 4-6",
                        "First attempts won, fights 7-9",
                        "First attempts won, boss",
                        "Fights 7-9 won by burst cards alone",
                        "Median rounds in a battle",
                        "Runs that kill the boss by round 2",
                        "Late lead that one Hemorrhage adds to bleed",
                        "Common burn cards needed to win half of late fights (10 is never)")
                .doesNotContain("First attempts won, fights 1-3");
    }

    @Test
    void signalForgesDifficultyFailsWhenEveryFightIsEasy() {

        StudyBook<ForgeRun> easy = Books.with(
                Books.FORGE, Map.of("balance.hpPercent", 1, "balance.attackPercent", 1, "balance.winCredits", 999));
        RunChecks<ForgeRun> runs = new RunChecks<>(Studies.of(easy, 1, 24, 2).withOption("resamples", 2));
        @SuppressWarnings("unchecked")
        ClimbChecks<ForgeRun> checks = new ClimbChecks<>(runs, (Workbench<ForgeRun>) bench(easy));

        assertThat(checks.ofRuns().stream()
                        .filter(check -> check.verdict() == HealthCheck.Verdict.FAIL)
                        .map(check -> check.name() + ": " + check.measure().replaceAll(" \\(.*", "")))
                .contains(
                        "Difficulty: Run wins, simple bot",
                        "Difficulty: Run wins, priority list",
                        "Threat: Max HP that the mildest floor from 2 costs",
                        "Scarcity: Median share of a shop's stock that the purse buys",
                        "Doors: Elite doors that search takes",
                        "Tiers: Run wins, search at tier 10");
    }

    @Test
    void aBuildFailsWhenItsBonusDoesHarmAndBlindFaithWhenItIsTheBestItem() {
        AutoStudyBook book = new AutoStudyBook(MadeUp.mode("""
                [build toxic]
                five = on turn: me.toxic 50
                [relic blind-faith]
                rule = blind-draft; on start: dmg 999
                """));
        Map<HealthCheck.Verdict, List<String>> measures = new BuildChecks<>(
                        Studies.of(book, 1, 100, 2).withOption("fit", 1500))
                .checks().stream()
                        .collect(Collectors.groupingBy(
                                HealthCheck::verdict, Collectors.mapping(HealthCheck::measure, Collectors.toList())));
        assertThat(measures.get(HealthCheck.Verdict.FAIL))
                .contains(
                        "Mid fights that five toxic cards win beyond one",
                        "Lead of Blind Faith over the first item outside the top tenth");
        assertThat(measures.get(HealthCheck.Verdict.PASS))
                .contains("Mid fights that five heal cards win beyond one", "Share that a deck wins against itself");
    }
}
