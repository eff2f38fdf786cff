package cardclash.auto.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.battle.AutoEvent;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Source;
import cardclash.core.data.Identified;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A charm does what it says, or is refused with the reason. */
class IdlenessTest {
    /** Punch, Punch, Mend, Fireball and Phantom Jabs, with these in the tray. */
    private static AutoRun holding(String hero, String... charms) {
        AutoRun run = Runs.act(Runs.today(hero, 1), Actions.PROCEED);
        run.kit = Kit.EMPTY;
        for (String card : List.of("punch", "punch", "mend", "fireball", "phantom-jabs")) {
            run.kit = run.kit.withCard(run.content().card(card));
        }
        return Runs.give(run, Arrays.stream(charms).map(Runs::charm).toArray(Source[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"feather", "anchor"})
    void aChainsLaterCardGoesToNeitherEndInEitherOrder(String charm) {
        AutoRun run = holding("elder-oak", "chain", charm);
        assertThat(run.after(Actions.chain(0, 0, 1)).refusal(Actions.attach(0, 1)))
                .startsWith("A chain's later card");
        assertThat(run.after(Actions.attach(1, 1)).refusal(Actions.chain(0, 0, 1)))
                .startsWith("A chain's later card");
        assertThat(run.after(Actions.chain(0, 0, 1)).refusal(Actions.attach(0, 0)))
                .isNull();
    }

    @Test
    void aRemovedCardIsInNoChainAndHoldsNothingElse() {
        AutoRun run = holding("elder-oak", "chain", "remove", "repeat");
        for (int place = 0; place < 2; place++) {
            assertThat(run.after(Actions.chain(0, 0, 1)).refusal(Actions.attach(0, place)))
                    .endsWith("it would break a chain.");
            assertThat(run.after(Actions.attach(1, place)).refusal(Actions.chain(0, 0, 1)))
                    .endsWith("it would break a chain.");
        }
        assertThat(run.after(Actions.attach(1, 0)).refusal(Actions.attach(1, 0)))
                .endsWith("nothing else on it works.");
        assertThat(run.after(Actions.attach(2, 0)).refusal(Actions.attach(1, 0)))
                .endsWith("nothing else on it works.");
    }

    @Test
    void critNeedsAHitThatDoesNotCritAlready() {
        AutoRun run = holding("elder-oak", "crit", "anchor");
        assertThat(run.refusal(Actions.attach(0, 0))).isNull();
        assertThat(run.refusal(Actions.attach(0, 2))).isEqualTo("Crit does nothing on Mend, which has no hit.");
        assertThat(run.refusal(Actions.attach(0, 4))).endsWith("always crits anyway.");
        assertThat(run.after(Actions.attach(1, 0)).refusal(Actions.attach(0, 0)))
                .endsWith("always crits anyway.");
    }

    @Test
    void untrashNeedsTrashFromAnySource() {
        AutoRun run = holding("elder-oak", "untrash", "feather");
        assertThat(run.refusal(Actions.attach(0, 0))).isEqualTo("Untrash does nothing on Punch, which has no Trash.");
        assertThat(run.refusal(Actions.attach(0, 3))).isNull();
        assertThat(holding("daredevil", "untrash").refusal(Actions.attach(0, 0)))
                .isNull();
        Runs.act(run, Actions.attach(1, 0), Actions.attach(0, 0), Actions.detach(Runs.charm("feather"), 0));
        assertThat(Modes.AUTO.load(run.save()).kit())
                .as("a charm that has become idle")
                .isEqualTo(run.kit());
    }

    @Test
    void nothingIsFittedThatARewindWouldDrop() {
        assertThat(Runs.lose(holding("elder-oak", "repeat")).refusal(Actions.attach(0, 0)))
                .startsWith("A rewind puts your deck back");
    }

    @Test
    void aPlanShowsTheOrderThatIsPlayed() {
        AutoRun run = Runs.give(
                holding("elder-oak", "feather", "chain", "duplicate", "remove"),
                Identified.get(MadeUp.CONTENT.relics(), "battle-plan"));
        Runs.act(run, Actions.attach(0, 3), Actions.chain(0, 3, 2), Actions.attach(0, 0), Actions.attach(0, 1));
        assertThat(run.drawOrder().toArray()).containsExactly(3, 2, 0, 0, 4);
        assertThat(run.describe(Actions.move(4, 0))).isEqualTo("Move Phantom Jabs to place 3");
        assertThat(Runs.played(run.battle(), AutoEvent.PLAYER)).startsWith("fireball", "mend", "punch");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   on turn: strength 1 | Each turn, it gains 1 strength.
   on end: burn 1; on end: me.burn 1 | At the end of its turn, it applies 1 burn. At the end of its turn, it gains 1 burn.
   on hurt every 3: strength 1 | It gains 1 strength for every 3 times it loses HP.
   on foe-hurt: foe.strength -1 | Whenever you lose HP, you lose 1 strength.
   hits 2 if foe.bleed | Its hits deal 2 extra damage while you are bleeding.
   on start: thick-skin n; on card: dmg foe.hp | Whenever it plays a card, it deals damage equal to your HP.
   """)
    void anEnemysTraitSpeaksOfItAndOfYou(String rule, String text) {
        assertThat(MadeUp.enemy("foe", rule).text(0).plain()).isEqualTo(text);
    }
}
