package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import cardclash.lab.Studies;
import cardclash.lab.cli.Registry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A mode's own targets, on its real content with enemies that fall at a touch. */
class ModeTargetsTest {
    private static <G extends Game<G>> List<String> failures(StudyBook<G> book, int games) {
        return new HealthAnalysis(Registry.MODES.get(book.mode().id()).targets())
                .checks(Studies.of(book, 1, games, 2)).stream()
                        .filter(check -> check.verdict() == HealthCheck.Verdict.FAIL)
                        .map(HealthCheck::measure)
                        .toList();
    }

    @Test
    void autoBattlersTargetsFailWhenEveryFightIsEasy() {
        var easy = Books.with(Books.AUTO, Map.of("balance.enemyHp", 1, "balance.enemyHpPerWin", 0));
        assertThat(failures(easy, 30))
                .contains(
                        "Run wins, random bot",
                        "Run wins, priority list",
                        "First attempts won, fights 4-6",
                        "First attempts won, fights 7-9",
                        "First attempts won, boss",
                        "Fights 7-9 won by burst cards alone",
                        "Median rounds in a battle",
                        "Runs that kill the boss by round 2",
                        "Late lead that one hemorrhage adds to bleed",
                        "Common burn cards needed to win half of late fights (10 is never)")
                .doesNotContain("First attempts won, fights 1-3");
    }

    @Test
    void signalForgesDifficultyFailsWhenEveryFightIsEasy() {
        StudyBook<ForgeRun> easy = Books.FORGE;
        for (String field : Books.numbers(easy).keySet()) {
            easy = field.endsWith(".hp") && !field.startsWith("balance.") ? Books.with(easy, field, 1) : easy;
        }
        assertThat(failures(easy, 20)).contains("Run wins, random bot");
    }
}
