package cardclash.bots.value;

import cardclash.bots.Options;
import cardclash.bots.draft.Habits;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Futures;
import cardclash.bots.play.Tactics;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;

/** Chooses a door: it plays each one's battle and takes its prize, and asks the evaluation how the run then stands. */
public final class Scout<G extends Game<G>> {
    public static final int RESAMPLES = 24;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final Chooser<G> chooser;
    private final Tactics<G> tactics;
    private final IntList options = new IntList();

    public Scout(Evaluation<G> evaluation) {
        book = evaluation.book();
        this.evaluation = evaluation;
        chooser = new Chooser<>(evaluation);
        tactics = new Tactics<>(book);
    }

    /** Scouts at a route, and leaves all else to habit. */
    public int choose(G game, IntList choices, Rng rng) {
        if (!book.choosesRoute(game)) {
            return new Habits<>(book).choose(game, choices, rng);
        }
        Appraisal<G> doors = appraise(game, choices, rng.next());
        while (doors.resamples() < RESAMPLES) {
            doors.refine();
        }
        return doors.action(doors.best());
    }

    /** Each of its values is a chance to win, from 0 to 1. */
    public Appraisal<G> appraise(G game, IntList doors, int seed) {
        return new Appraisal<>(book, game, doors, (option, each) -> sample(game, doors.get(option), each), seed);
    }

    private Futures.Sample sample(G game, int door, int seed) {
        Rng rng = new Rng(seed);
        G future = Options.resampled(game, rng);
        future.apply(door, Events.NONE);
        Futures.Tale fought =
                Futures.fought(tactics.playOut(future, book.battlesWon(game))).tale();
        // It stops short of the shop, whose stock would only add luck.
        while (!future.over()
                && !book.inBattle(future)
                && future.options(options) == Options.NONE
                && chooser.covers(future, options)) {
            future.apply(chooser.choose(future, options, rng), Events.NONE);
        }
        int chance = fought.won() == 0 ? 0 : Evaluation.chanceOf(evaluation.logOdds(future));
        return new Futures.Sample(chance * Tactics.WIN / Evaluation.CERTAIN, fought);
    }
}
