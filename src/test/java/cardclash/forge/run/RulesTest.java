package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The worked examples, the rulings and the finer points of combat, each a {@link Story}. */
class RulesTest {
    static List<Story> examples() {
        return Story.in("examples");
    }

    static List<Story> rulings() {
        return Story.in("rulings");
    }

    static List<Story> combat() {
        return Story.in("combat");
    }

    @ParameterizedTest
    @MethodSource({"examples", "rulings", "combat"})
    void holds(Story story) {
        story.tell(Scenario.given());
    }

    @Test
    void noWorkedExampleIsMissing() {
        assertThat(examples().stream().map(Story::id).distinct())
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, 29).mapToObj(String::valueOf).toList());
    }

    @Test
    void aStoryWithAFalseFactFails() {
        assertThatThrownBy(() -> new Story("false", "turn pulse-strike > foes 93, hits 8").tell(Scenario.given()))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void aMulliganCanReturnTheSameCard() {
        assertThat(overSeeds(s -> s.phase(Phase.MULLIGAN)
                                .hand("saw-edge")
                                .drawPile("sine-guard")
                                .apply(Actions.mulligan(1))
                                .fight()
                                .card(Fight.HAND, 0)
                                .id())
                        .keySet())
                .containsExactlyInAnyOrder("saw-edge", "sine-guard");
    }

    @Test
    void chaosTheoryRollsItsWholeRanges() {
        assertThat(overSeeds(s -> 99 - s.turn("chaos-theory").foe(0).hp).keySet())
                .containsExactlyInAnyOrder(3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(overSeeds(s -> s.play("chaos-theory").fight().size(Fight.HAND))
                        .keySet())
                .containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void aRepeatRollsVolatileAnew() {
        assertThat(overSeeds(s -> s.turn("chaos-theory", "recursion").heard(ForgeEvent.HIT).stream()
                                .map(Scenario.Heard::source)
                                .distinct()
                                .count())
                        .keySet())
                .contains(2L);
    }

    @Test
    void bladeStormRollsAnEnemyForEachHit() {
        assertThat(overSeeds(s -> s.enemies(Scenario.DUMMY, Scenario.DUMMY)
                                .tempo(1)
                                .turn("blade-storm")
                                .foe(0)
                                .hp)
                        .keySet())
                .containsExactlyInAnyOrder(88, 94, 100);
    }

    @Test
    void sevenGlitchesInTenAreStaticBursts() {
        Map<String, Integer> glitches = overSeeds(
                s -> s.play("noise-shard").fight().card(Fight.DISCARD, 0).id());
        assertThat(glitches).containsOnlyKeys("static-burst", "feedback-loop");
        assertThat(glitches.get("static-burst")).isBetween(650, 750);
    }

    @Test
    void theDebuggerRollsItsOpeningMoves() {
        Map<Integer, Integer> intents = overSeeds(
                s -> s.floor(5).enemies("the-debugger").fight().intent(s.foe(0)).value()
                        * (s.fight().intent(s.foe(0)).attack() ? 1 : -1));
        assertThat(intents).containsOnlyKeys(4, -8, 8);
        assertThat(intents.get(4)).isBetween(450, 550);
        assertThat(intents.get(-8)).isBetween(250, 350);
    }

    @Test
    void theGuardianRollsAnyWaveformEachTurn() {
        assertThat(overSeeds(s -> List.of(
                        s.enemies("waveform-guardian").foe(0).immunity,
                        s.endTurn().foe(0).immunity)))
                .hasSize(16);
    }

    @Test
    void darkInsightShowsTheSequenceThatThenComes() {
        assertThat(overSeeds(s -> s.relics("dark-insight")
                        .fight()
                        .foreseenSequence()
                        .equals(s.endTurn().fight().sequence)))
                .containsOnlyKeys(true);
    }

    @Test
    void theWagerNetsSixtyOrLosesForty() {
        Map<Integer, Integer> nets = overSeeds(
                s -> s.event("the-wager").credits(40).apply(Actions.pick(0)).player().credits - 40);
        assertThat(nets).containsOnlyKeys(60, -40);
        assertThat(nets.get(60)).isBetween(450, 550);
    }

    @Test
    void theDataCacheHoldsFortyToSixtyCredits() {
        assertThat(overSeeds(s -> s.event("data-cache").apply(Actions.pick(0)).player().credits))
                .hasSize(21)
                .containsKeys(40, 60);
    }

    @Test
    void forbiddenKnowledgeBringsOneOfFourJunkCards() {
        assertThat(overSeeds(s -> s.event("forbidden-knowledge")
                        .apply(Actions.pick(0))
                        .player()
                        .deck
                        .get(16)
                        .id()))
                .containsOnlyKeys("static-burst", "feedback-loop", "malware", "overheated-module");
    }

    /** How often each result comes up in a thousand seeds. */
    private static <T> Map<T, Integer> overSeeds(java.util.function.Function<Scenario, T> result) {
        Map<T, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < 1000; seed++) {
            counts.merge(result.apply(Scenario.given().seed(seed)), 1, Integer::sum);
        }
        return counts;
    }
}
