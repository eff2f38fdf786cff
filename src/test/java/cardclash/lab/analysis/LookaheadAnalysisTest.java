package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.Bot;
import cardclash.bots.draft.DeckValue;
import cardclash.bots.draft.Drafters;
import cardclash.bots.draft.LookaheadDrafter.Budget;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class LookaheadAnalysisTest {
    private static final Budget FULL = new Budget(2, 8, 3, 32, false);

    /** The key does nothing, but with the lock it wins the hard second battle. A snack helps a little at once. */
    private static Toy.Builder keyAndLock() {
        return Toy.builder()
                .battles(2)
                .card("key")
                .card("lock")
                .card("snack")
                .neutral(1)
                .power((deck, battle) -> 0.6 * deck.copies("snack") + (deck.has("key") && deck.has("lock") ? 8 : 0))
                .difficulty(battle -> battle == 1 ? -1 : 3);
    }

    private final Toy toy = keyAndLock().build();

    /** What a deck is worth as it stands, which gives a key without its lock nothing. */
    private final DeckValue asItStands = (copies, battle) ->
            0.6 * copies[toy.item("snack")] + (copies[toy.item("key")] > 0 && copies[toy.item("lock")] > 0 ? 8 : 0);

    /** How often, in 40 first drafts that offer the key and the snack but no lock, the bot takes the key. */
    private int keysTaken(Function<Integer, Bot<ToyGame>> bots) {
        int keys = 0;
        for (int seed = 0, drafts = 0; drafts < 40; seed++) {
            ToyGame game = toy.start(seed);
            if (List.of(0, 1, 2).stream().noneMatch(option -> toy.itemTaken(game, option) == toy.item("lock"))) {
                drafts++;
                keys += toy.itemTaken(game, bots.apply(seed).choose(game)) == toy.item("key") ? 1 : 0;
            }
        }
        return keys;
    }

    private int keysTaken(DeckValue value, Budget budget) {
        return keysTaken(seed -> Bots.drafting(toy, LookaheadAnalysis.drafter(toy, value, budget), seed));
    }

    @Test
    void takesAWeakCardThatUnlocksAWinningPickWhereGreedyDoesNot() {
        assertThat(keysTaken(asItStands, FULL)).isEqualTo(40);
        assertThat(keysTaken(seed -> Bots.drafting(toy, Drafters.byValue(toy, asItStands), seed)))
                .isZero();
        // Its eight trial battles often tie, and then it takes whatever comes first.
        assertThat(keysTaken(seed -> Bots.greedy(toy, seed))).isLessThan(15);
    }

    @Test
    void theSearchAloneFindsTheKeyAndSoDoTheSimulatedRunsAlone() {
        assertThat(keysTaken(asItStands, new Budget(2, 8, 3, 0, false))).isGreaterThanOrEqualTo(38);
        assertThat(keysTaken(asItStands, new Budget(1, 0, 3, 32, false))).isGreaterThanOrEqualTo(38);
        assertThat(keysTaken(asItStands, new Budget(1, 0, 3, 0, false))).isZero();
    }

    @Test
    void expectingTheWorstOfferItDoesNotCountOnTheLock() {
        assertThat(keysTaken(asItStands, new Budget(2, 64, 3, 0, true))).isZero();
    }

    @Test
    void itsPickIgnoresWhatThePlayerCannotSee() {
        Budget noisy = new Budget(2, 1, 3, 4, false);
        for (int seed = 0; seed < 100; seed++) {
            ToyGame game = toy.start(seed);
            ToyGame twin = game.copy();
            twin.scrambleHidden(new Rng(seed + 1000));
            IntList options = new IntList();
            game.legal(options);
            var drafter = LookaheadAnalysis.drafter(toy, asItStands, noisy);
            assertThat(drafter.pick(twin, options, new Rng(seed)))
                    .isEqualTo(drafter.pick(game, options, new Rng(seed)));
        }
    }

    @Test
    void lookingAheadClearlyBeatsTheFittedHeuristic() {
        var result = LookaheadAnalysis.measure(
                Studies.of(toy, 1, 3000, 2).sized(3000, 400).withOption("runs", 300));
        assertThat(result.gain().low()).isPositive();
        assertThat(result.simulationsPerDecision().value()).isEqualTo(3 * 8 + 3 * 32);
    }

    @Test
    void onNeutralCardsItGainsNothing() {
        var result = LookaheadAnalysis.measure(
                Studies.of(Toy.builder().battles(3).neutral(5).build(), 1, 300, 2)
                        .withOption("runs", 100));
        assertThat(result.gain().clear()).isFalse();
    }
}
