package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.analysis.AblateAnalysis.Blindness;
import org.junit.jupiter.api.Test;

class AblateAnalysisTest {
    /** The payoff hurts a deck without the setter, so its worth depends on earlier picks and never on the battle. */
    static final Toy PAIR = Toy.builder()
            .battles(3)
            .neutral(3)
            .card("setter")
            .card("payoff")
            .power((deck, battle) ->
                    0.6 * deck.copies("setter") + (deck.has("setter") ? 2 : -1.5) * deck.copies("payoff"))
            .difficulty(battle -> 0.5 * battle - 1)
            .build();

    /** One card works only in the first battle and one only in the last, whatever else is held. */
    private static final Toy TIMED = Toy.builder()
            .battles(3)
            .neutral(2)
            .card("early")
            .card("late")
            .power((deck, battle) ->
                    battle == 1 ? 2.5 * deck.copies("early") : battle == 3 ? 0.8 * deck.copies("late") : 0)
            .difficulty(battle -> battle == 2 ? -2 : 0)
            .build();

    @Test
    void aPairMakesOnlyPicksWorthKnowing() {
        var outcomes = AblateAnalysis.measure(Studies.of(PAIR, 1, 6000, 2));
        assertThat(outcomes.get(Blindness.PICKS).loss().low()).isPositive();
        assertThat(outcomes.get(Blindness.BATTLE).loss().clear()).isFalse();
        assertThat(outcomes.get(Blindness.BOTH).loss().low()).isPositive();
    }

    @Test
    void anEarlyAndALateCardMakeOnlyTheBattleNumberWorthKnowing() {
        var outcomes = AblateAnalysis.measure(Studies.of(TIMED, 1, 6000, 2));
        assertThat(outcomes.get(Blindness.PICKS).loss().clear()).isFalse();
        assertThat(outcomes.get(Blindness.BATTLE).loss().low()).isPositive();
        assertThat(outcomes.get(Blindness.BOTH).loss().low()).isPositive();
    }

    @Test
    void onNeutralCardsNoKnowledgeMatters() {
        var outcomes =
                AblateAnalysis.measure(Studies.of(Toy.builder().neutral(6).build(), 1, 1000, 2));
        assertThat(outcomes.values())
                .hasSize(4)
                .noneMatch(outcome -> outcome.loss().clear());
    }
}
