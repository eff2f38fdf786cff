package cardclash.bots.review;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.turn.TurnSearch;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnCriticTest {
    private static final TurnSearch.Reach WHOLE = new TurnSearch.Reach(500, 8000);

    private static <G extends Game<G>> List<Finding> findings(
            StudyBook<G> book, G start, TurnSearch.Reach reach, int... moves) {
        PlayedTurn<G> turn = new PlayedTurn<>(0, start);
        Arrays.stream(moves).forEach(turn.moves::add);
        turn.healthAtEnd = book.ownHealth(start.after(turn.moves));
        return new TurnCritic<>(book, book.turnBook(), turn, reach).findings();
    }

    private static ClassicRun attacked(String... hand) {
        Scenario scenario = Scenario.battle(1)
                .hand(hand)
                .drawPile("strike", "strike", "strike", "strike", "strike")
                .energy(3);
        scenario.run.duel.foe.step = 0;
        return scenario.run;
    }

    @Test
    void damageThatAnotherOrderAvoidsIsNamedWithBothFigures() {
        ClassicRun run = attacked("guard", "shield-bash");
        assertThat(findings(Books.CLASSIC, run, WHOLE, ClassicRun.play(1), ClassicRun.END_TURN))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.advice()).isEqualTo("Guard: you take 0 instead of 2.");
                    assertThat(finding.move()).isOne();
                    assertThat(finding.certain()).isTrue();
                });
        assertThat(findings(Books.CLASSIC, attacked("guard", "shield-bash"), WHOLE, ClassicRun.END_TURN))
                .singleElement()
                .extracting(Finding::advice)
                .isEqualTo("Guard, then Shield Bash: you take 0 instead of 8.");
    }

    @Test
    void aFairTradeOfHpForDamageIsNoMistake() {
        assertThat(findings(
                        Books.CLASSIC,
                        attacked("strike", "strike", "strike", "guard"),
                        WHOLE,
                        0,
                        0,
                        0,
                        ClassicRun.END_TURN))
                .isEmpty();
    }

    @Test
    void aKillIsPlacedAtTheMoveThatGaveItUp() {
        ClassicRun run = attacked("guard", "guard", "firebolt");
        run.duel.foe.hp = 12;
        assertThat(findings(Books.CLASSIC, run, WHOLE, 0, 0, ClassicRun.END_TURN))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.move()).isOne();
                    assertThat(finding.text())
                            .isEqualTo("You chose “Play Guard”. Better: Firebolt: you win the fight.");
                });
    }

    @Test
    void nothingIsCertainWhereTheSearchWasCutShort() {
        ClassicRun run = attacked("guard", "strike", "venom", "mend");
        run.duel.hp = 8;
        assertThat(findings(Books.CLASSIC, run, WHOLE, ClassicRun.END_TURN))
                .singleElement()
                .matches(Finding::certain)
                .extracting(Finding::title)
                .isEqualTo("Avoidable death");
        assertThat(findings(Books.CLASSIC, run, new TurnSearch.Reach(1, 100), ClassicRun.END_TURN))
                .isNotEmpty()
                .noneMatch(Finding::certain);
    }

    @Test
    void aRolledKillIsNotCertain() {
        ForgeRun run = cardclash.forge.run.Scenario.given()
                .enemies("iron-brute")
                .hand("chaos-theory")
                .shipped();
        run.fight().foes.get(0).hp = 1;
        run.fight().foes.get(0).shield = 0;
        assertThat(findings(Books.FORGE, run, WHOLE, Actions.END_TURN))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.certain()).isFalse();
                    assertThat(finding.advice()).contains("with usual luck, you win the fight");
                });
    }
}
