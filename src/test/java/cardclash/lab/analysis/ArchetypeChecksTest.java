package cardclash.lab.analysis;

import static cardclash.lab.analysis.HealthCheck.Verdict.FAIL;
import static cardclash.lab.analysis.HealthCheck.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.playbook.Item;
import cardclash.lab.ToyGame;
import cardclash.lab.analysis.ArchetypeChecks.Grade;
import cardclash.lab.analysis.HealthCheck.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchetypeChecksTest {
    /** Fire fades, ice has one late payoff, wind wins at once, stone hurts, and the rest do nothing. */
    private final ArchetypeChecks<ToyGame> checks = new ArchetypeChecks<>(TaggedToys.study(TaggedToys.sixTags()
            .role("ice2", Item.Role.PAYOFF)
            .role("light2", Item.Role.PAYOFF)
            .difficulty(battle -> 1)
            .power((deck, battle) -> deck.tagged("fire") * (battle < 4 ? 1 : -0.3)
                    + (battle > 6 ? 3 * deck.copies("ice2") : 0)
                    + 2 * deck.tagged("wind")
                    - 2 * deck.tagged("stone"))));

    private static List<Verdict> verdicts(HealthCheck... checks) {
        return Stream.of(checks).map(HealthCheck::verdict).toList();
    }

    @Test
    void anArchetypeIsGradedAgainstTheAverageOfItsStage() {
        assertThat(verdicts(
                        checks.grade("fire", Stage.EARLY, Grade.STRONG),
                        checks.grade("fire", Stage.EARLY, Grade.FAIR),
                        checks.grade("fire", Stage.LATE, Grade.STRONG),
                        checks.grade("fire", Stage.LATE, Grade.WEAK)))
                .containsExactly(PASS, FAIL, FAIL, PASS);
        assertThat(verdicts(checks.fades("fire", Stage.EARLY, Stage.MID), checks.fades("ice", Stage.MID, Stage.LATE)))
                .containsExactly(PASS, FAIL);
    }

    @Test
    void aPayoffIsFoundAndCanBeLeftOut() {
        assertThat(verdicts(
                        checks.greatLate("ice"),
                        checks.greatLate("light"),
                        checks.grade("ice", Stage.LATE, Grade.WEAK),
                        checks.gradeWithoutPayoffs("ice", Stage.LATE, Grade.WEAK)))
                .containsExactly(PASS, FAIL, FAIL, PASS);
    }

    @Test
    void onlyCardsThatHelpWorkInThreesOrAreShared() {
        assertThat(verdicts(
                        checks.worksWithFew("wind"),
                        checks.worksWithFew("light"),
                        checks.shares("wind"),
                        checks.shares("stone")))
                .containsExactly(PASS, FAIL, PASS, FAIL);
    }

    @Test
    void aSynergyThatWinsLateWithOneCardFailsAssembly() {
        HealthCheck wind = checks.needsManyParts("wind");
        assertThat(wind.found().value()).isOne();
        assertThat(verdicts(wind, checks.needsManyParts("fire"))).containsExactly(FAIL, PASS);
    }
}
