package cardclash.bots.coach;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Effort;
import cardclash.bots.play.Futures;
import cardclash.bots.play.Pilot;
import cardclash.bots.play.Search;
import cardclash.bots.play.Tactics;
import cardclash.bots.play.Trials;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The search bot's advice for one decision. It knows only a resampled copy of the game, and given the time, the same view
 * always gets the same advice.
 */
public final class Hint<G extends Game<G>> {
    private static final int SEED = 1;

    /** A long run's battles are slow to play out, and a player will not wait for search's full budget. */
    private static final int LONG_RUN_SAMPLES = 48;

    /** Fewer resamples say too little to overrule the move that needs none. */
    private static final int FEWEST_RESAMPLES = 2;

    private final CoachBook<G> book;
    private final G game;
    private final IntList options = new IntList();
    private final int usual;
    private @Nullable Appraisal<G> appraisal;
    /** Whether every trial that was due has been played. */
    private final boolean settled;

    /** With all the time that it wants. */
    public Hint(CoachBook<G> book, G real) {
        this(book, real, () -> true);
    }

    /** The game must not be over. {@code hasTime} is asked before each trial, and a no ends the thinking. */
    public Hint(CoachBook<G> book, G real, BooleanSupplier hasTime) {
        this.book = book;
        Rng rng = new Rng(SEED);
        game = Options.resampled(real, rng);
        game.options(options);
        Predicate<Appraisal<G>> sampleOn = unused -> false;
        if (!isAdvice()) {
            usual = options.get(0);
        } else if (book.inBattle(game)) {
            usual = new Tactics<>(book).choose(game);
            appraisal = new Appraisal<>(new Futures<>(book, 1), game, contenders(usual, rng), rng.next());
            sampleOn = moves -> moves.challengeOn(Effort.RESAMPLES);
        } else if (Effort.isLong(book)) {
            usual = Drafters.seasoned(book).pick(game, options, rng);
        } else {
            Effort effort = Effort.search(book, Effort.RESAMPLES);
            Trials<G> trials = new Trials<>(book, effort);
            Appraisal<G> picks =
                    book.isArranging(game) ? trials.placements(game, options, rng) : trials.picks(game, options, rng);
            usual = book.isDraft(game) ? Drafters.seasoned(book).pick(game, options, rng) : picks.action(0);
            appraisal = picks;
            sampleOn = race -> race.raceOn(effort.trials());
        }
        int budget = Effort.isLong(book) ? LONG_RUN_SAMPLES : Integer.MAX_VALUE;
        boolean done = appraisal == null;
        while (appraisal != null && !done && hasTime.getAsBoolean()) {
            done = !sampleOn.test(appraisal) || appraisal.samples() == budget;
        }
        settled = done;
    }

    /** A player who takes every hint. As in the page, each is worked out from a snapshot. */
    public static <G extends Game<G>> Bot<G> follower(CoachBook<G> book) {
        Pilot.Policy<G> follow = (game, options, rng) ->
                new Hint<>(book, book.mode().load(Json.parse(game.save().toString()))).action();
        return new Pilot<>(book, follow, follow, follow, follow, SEED);
    }

    /** False where there is no move to weigh, so that the player has had no help. */
    public boolean isAdvice() {
        return options.size() > 1 && !book.choosesHero(game);
    }

    public int action() {
        Appraisal<G> trials = evidence();
        return trials == null ? usual : trials.action(trials.best());
    }

    /** The trials, once they count. A charm has no ranking or greedy place to fall back on, so any trial does. */
    private @Nullable Appraisal<G> evidence() {
        int needed = book.isArranging(game) ? 0 : settled ? 1 : FEWEST_RESAMPLES;
        return appraisal != null && appraisal.resamples() >= needed ? appraisal : null;
    }

    /** The move and its reason, such as "Play Guard: you take 3 instead of 8." */
    public String words() {
        boolean hurried = !settled && appraisal != null && appraisal.size() > 1;
        Reasons<G> reasons = new Reasons<>(book, game, options);
        String reason = book.choosesHero(game)
                ? "a leader has no special rule to learn"
                : isAdvice()
                        ? reasons.of(action(), evidence(), action() == usual, hurried)
                        : reasons.ofForced(action());
        return game.describe(action()) + ": " + reason + ".";
    }

    /** Targets are left to greedy: were luck allowed to change one, the next hint could change it back for ever. */
    private IntList contenders(int greedy, Rng rng) {
        IntList actions = Search.contenders(book, game, options, greedy, rng);
        int end = Options.first(game, options, ActionKind.END_TURN);
        for (int i = actions.size() - 1; i > 0 && end != Options.NONE; i--) {
            if (game.kind(actions.get(i)) == ActionKind.CHOICE) {
                actions.removeAt(i);
            }
        }
        return actions;
    }
}
