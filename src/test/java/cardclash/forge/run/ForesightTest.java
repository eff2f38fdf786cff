package cardclash.forge.run;

import static cardclash.forge.TestRules.RULES;
import static cardclash.forge.run.Runs.act;
import static cardclash.forge.run.Runs.against;
import static cardclash.forge.run.Runs.onFloor;
import static cardclash.forge.run.Runs.stage;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Rng;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the player is told ahead of time, and what stays hidden. */
class ForesightTest {
    private static final int PLAY = Actions.play(0, 0);

    @Test
    void thePreviewAddsUpDamageKillsAndBlockAndChangesNothing() {
        ForgeRun run = act(
                stage(onFloor(1, 1), List.of("noise-imp", "null-sentinel", "saw-wasp"), "saw-edge", "pulse-guard"),
                PLAY,
                PLAY);
        String before = run.save().toString();
        int sentinelHp = run.fight().foes.get(1).hp;
        Preview preview = Preview.of(run);
        assertThat(preview)
                .isEqualTo(new Preview(
                        8 + 2, 7, 5, List.of(1), Map.of(1, 0, 2, sentinelHp - 2), 0, false, false, false, false));
        assertThat(preview.taken()).isEqualTo(2);
        assertThat(run.save()).hasToString(before);
    }

    @Test
    void thePreviewFlagsAWinAndADefeat() {
        ForgeRun run = against("noise-imp", "saw-edge");
        run.player.hp = 4;
        assertThat(Preview.of(run)).matches(preview -> preview.lethal() && !preview.wins());
        assertThat(Preview.of(act(run, PLAY))).matches(preview -> preview.wins() && !preview.lethal());
    }

    @Test
    void thePreviewWarnsOfTheComingFatigue() {
        ForgeRun run = against("signal-drone");
        run.fight().piles.moveAll(Fight.DRAW, Fight.DISCARD);
        run.fight().reshuffles = 2;
        run.player.hp = 7;
        assertThat(Preview.of(run)).isEqualTo(new Preview(0, 2, 0, List.of(), Map.of(), 5, false, true, false, false));
    }

    @Test
    void fatigueThatHangsOnTheNextCardsIsMarkedAsRolled() {
        ForgeRun run = stage(onFloor(1, 1, "clean-room"), List.of("signal-drone"));
        Fight fight = run.fight();
        fight.reshuffles = 2;
        fight.addCard(RULES.card("static-burst"), Fight.DRAW);
        assertThat(Preview.of(run).fatigueRolled()).isFalse();
        while (fight.size(Fight.DRAW) > 5) fight.piles.move(Fight.DRAW, 0, Fight.DISCARD);
        assertThat(Preview.of(run)).matches(preview -> preview.fatigueRolled() && !preview.rolled());
    }

    @Test
    void aRolledPreviewSaysSoAndTellsNothingOfTheRealRoll() {
        ForgeRun run = act(
                stage(onFloor(1, 1), List.of("signal-drone", "null-sentinel", "static-mite"), "razor-cascade"), PLAY);
        Preview preview = Preview.of(run);
        assertThat(preview.rolled()).isTrue();
        for (int seed = 0; seed < 20; seed++) {
            run.scrambleHidden(new Rng(seed));
            assertThat(Preview.of(run)).isEqualTo(preview);
        }
        assertThat(Preview.of(act(against("signal-drone", "razor-cascade"), PLAY))
                        .rolled())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "pulse-strike,0,7,1,0,false",
        "pulse-echo,0,8,1,0,false",
        "buzzsaw,0,6,2,0,false",
        "sine-guard,0,0,0,7,false",
        "saw-rush,0,6,1,0,true",
        "adaptive-protocol,0,13,1,0,false",
        "adaptive-protocol,1,0,0,14,false",
        "static-burst,0,0,0,0,false",
        "recursion,0,0,0,0,false"
    })
    void anOutlookGivesACardsFiguresEvenWithoutTheEnergy(
            String card, int mode, int damage, int hits, int shield, boolean isFinal) {
        ForgeRun run = against("null-sentinel", card);
        run.fight().turn.energy = 0;
        String before = run.save().toString();
        assertThat(Outlook.of(run.fight(), 0, mode)).isEqualTo(new Outlook(damage, hits, shield, isFinal, false));
        assertThat(run.save()).hasToString(before);
    }

    @Test
    void anOutlookRaisesEveryHitOfACascade() {
        Outlook outlook = Outlook.of(against("null-sentinel", "chain-lightning").fight(), 0, 0);
        assertThat(outlook.damage()).isEqualTo(13);
        assertThat(outlook.laterHits()).containsExactly(9, 5);
    }

    @Test
    void anOutlookSurvivesAVolatileCardAndAFatalOne() {
        ForgeRun run = against("signal-drone", "chaos-theory", "feedback-loop");
        run.player.hp = 3;
        assertThat(Outlook.of(run.fight(), 0, 0)).matches(outlook -> outlook.rolled() && outlook.isFinal());
        assertThat(Outlook.of(run.fight(), 1, 0).isFinal()).isTrue();
        assertThat(run.player.hp).isEqualTo(3);
    }

    @Test
    void aScrambleKeepsTheThreeCardsThatTheLensShowsAndNoMore() {
        ForgeRun lens = onFloor(1, 1, "debuggers-lens");
        for (int depth = 1; depth <= 4; depth++) {
            assertThat(variety(lens, cardAt(depth)) > 1).isEqualTo(depth == 4);
        }
        List<Card> shown = lens.fight().foreseenDraws();
        assertThat(shown).hasSize(3);
        Fight next = act(lens, Actions.END_TURN).fight();
        assertThat(IntStream.range(0, 3).mapToObj(i -> next.card(Fight.HAND, i)))
                .isEqualTo(shown);
        assertThat(variety(onFloor(1, 1), cardAt(1))).isGreaterThan(1);
        assertThat(onFloor(1, 1).fight().foreseenDraws()).isEmpty();
    }

    @Test
    void aScrambleKeepsTheNextSequenceOnlyUnderDarkInsight() {
        assertThat(variety(onFloor(6, 1, "dark-insight"), fight -> fight.nextSequence))
                .isOne();
        assertThat(variety(onFloor(6, 1), fight -> fight.nextSequence)).isGreaterThan(1);
        assertThat(onFloor(6, 1).fight().foreseenSequence()).isNull();
    }

    private static Function<Fight, Object> cardAt(int depth) {
        return fight -> fight.number(Fight.DRAW, fight.size(Fight.DRAW) - depth);
    }

    /** How many values a fact takes over the run itself and thirty scrambles of it. */
    private static int variety(ForgeRun run, Function<Fight, Object> fact) {
        Set<Object> seen = new HashSet<>(Set.of(fact.apply(run.fight())));
        for (int seed = 0; seed < 30; seed++) {
            ForgeRun copy = run.copy();
            copy.scrambleHidden(new Rng(seed));
            seen.add(fact.apply(copy.fight()));
        }
        return seen.size();
    }
}
