package cardclash.bots.coach;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Effort;
import cardclash.bots.play.Futures;
import cardclash.bots.play.Pilot;
import cardclash.bots.play.Search;
import cardclash.bots.play.Trials;
import cardclash.bots.turn.Plan;
import cardclash.bots.value.Chooser;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Foresight;
import cardclash.bots.value.Scout;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The coach's advice for one decision. It knows only a resampled copy of the game, and given the time, the same view
 * always gets the same advice.
 */
public final class Hint<G extends Game<G>> {
    private static final int SEED = 1;
    private static final int PICK_RESAMPLES = 48;
    private static final int MULLIGAN_TRIALS = 24;
    /** Fewer resamples say too little to overrule the move that needs none. */
    private static final int FEWEST_RESAMPLES = 2;

    private static final int FEWEST_FOR_A_PICK = 12;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final G game;
    private final IntList options = new IntList();
    private final BooleanSupplier hasTime;
    private final Rng rng = new Rng(SEED);
    private final int action;
    /** Worked out only on demand, since a bot that follows hints reads none. */
    private Function<Reasons<G>, String> reason = reasons -> "it has no special rule to learn";

    /** With all the time that it wants. */
    public Hint(Evaluation<G> evaluation, G real) {
        this(evaluation, real, () -> true);
    }

    /** The game must not be over. {@code hasTime} is asked before each trial, and a no ends the thinking. */
    public Hint(Evaluation<G> evaluation, G real, BooleanSupplier hasTime) {
        book = evaluation.book();
        this.evaluation = evaluation;
        this.hasTime = hasTime;
        game = Options.resampled(real, rng);
        game.options(options);
        action = decide();
    }

    /** A player who takes every hint. As in the page, each is worked out from a snapshot. */
    public static <G extends Game<G>> Bot<G> follower(Evaluation<G> evaluation) {
        CoachBook<G> book = evaluation.book();
        Pilot.Policy<G> follow =
                (game, options, rng) -> new Hint<>(evaluation, book.mode().load(game.save())).action();
        return new Pilot<>(book, follow, follow, follow, follow, SEED);
    }

    /** False where there is no move to weigh, so that the player has had no help. */
    public boolean isAdvice() {
        return options.size() > 1 && !book.choosesHero(game);
    }

    public int action() {
        return action;
    }

    /** The move and its reason, such as "Play Guard: you take 3 instead of 8." */
    public String words() {
        return game.describe(action) + ": " + reason.apply(new Reasons<>(evaluation, game, options)) + ".";
    }

    private int decide() {
        TurnBook<G> turns = book.turnBook();
        Chooser<G> chooser = new Chooser<>(evaluation);
        if (!isAdvice()) {
            reason = book.choosesHero(game) ? reason : reasons -> reasons.ofForced(options.get(0));
            return options.get(0);
        }
        if (turns != null && turns.inTurn(game)) {
            Plan<G> plan = new Plan<>(book, turns, game, rng.next());
            think(plan::thinkOn);
            reason = reasons -> reasons.inTurn(plan);
            return plan.moves().get(0);
        }
        if (book.inBattle(game)) {
            IntList hands = Search.contenders(book, game, options, options.get(0), rng);
            Appraisal<G> trials = new Appraisal<>(new Futures<>(book, 1), game, hands, rng.next());
            think(() -> trials.samples() < MULLIGAN_TRIALS && trials.challengeOn(Effort.RESAMPLES));
            return byTrials(trials, FEWEST_RESAMPLES);
        }
        if (book.isArranging(game)) {
            Effort effort = Effort.search(book, Effort.RESAMPLES);
            Appraisal<G> trials = new Trials<>(book, effort).placements(game, options, rng);
            think(() -> trials.raceOn(effort.trials()));
            return byTrials(trials, 0);
        }
        if (book.choosesRoute(game)) {
            Appraisal<G> doors = new Scout<>(evaluation).appraise(game, options, rng.next());
            think(() -> doors.raceOn(Scout.RESAMPLES));
            if (doors.resamples() >= FEWEST_RESAMPLES) {
                reason = reasons -> reasons.ofDoor(doors);
                return doors.action(doors.best());
            }
        }
        int estimated = chooser.choose(game, options, rng);
        reason = reasons -> reasons.ofChoice(estimated);
        if (!Foresight.suits(book) || !chooser.covers(game, options)) {
            return estimated;
        }
        IntList picks = chooser.shortlist(game, Options.distinct(book, game, options));
        if (picks.contains(estimated)) {
            picks.removeAt(picks.indexOf(estimated));
        }
        picks.insert(0, estimated);
        Appraisal<G> ahead = new Foresight<>(evaluation).appraise(game, picks, rng.next());
        think(() -> ahead.raceOn(PICK_RESAMPLES));
        if (ahead.resamples() < FEWEST_FOR_A_PICK) {
            return estimated;
        }
        reason = reasons -> reasons.ofChoice(ahead);
        return ahead.action(ahead.best());
    }

    private void think(BooleanSupplier step) {
        boolean more = true;
        while (more && hasTime.getAsBoolean()) {
            more = step.getAsBoolean();
        }
    }

    private int byTrials(Appraisal<G> trials, int fewestResamples) {
        int option = trials.resamples() < fewestResamples ? 0 : trials.best();
        reason = reasons -> reasons.byTrials(option, trials);
        return trials.action(option);
    }
}
