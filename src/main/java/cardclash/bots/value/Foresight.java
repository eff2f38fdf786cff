package cardclash.bots.value;

import cardclash.bots.Options;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Effort;
import cardclash.bots.play.Futures;
import cardclash.bots.play.Tactics;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;

/** Sharpens the evaluation of a pick: it plays the next few battles first. That also shows what a new card really does. */
public final class Foresight<G extends Game<G>> {
    private static final int BATTLES = 3;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final int battles;
    private final Futures<G> futures;
    private final Tactics<G> tactics;

    public Foresight(Evaluation<G> evaluation) {
        book = evaluation.book();
        this.evaluation = evaluation;
        // The evaluation may misjudge a pack's cards, so with one the run is played out.
        battles = book.mode().ruleset().packs().packs().isEmpty() ? BATTLES : book.battles();
        futures = new Futures<>(book, battles, new Chooser<>(evaluation));
        tactics = new Tactics<>(book);
    }

    /** A long run's battles are too slow, and each says too little of the rest. */
    public static boolean suits(CoachBook<?> book) {
        return !Effort.isLong(book);
    }

    /** Each of its values is a chance to win, from 0 to 1. */
    public Appraisal<G> appraise(G game, IntList actions, int seed) {
        return new Appraisal<>(book, game, actions, (option, each) -> sample(game, actions.get(option), each), seed);
    }

    private Futures.Sample sample(G game, int action, int seed) {
        Rng rng = new Rng(seed);
        G future = Options.resampled(game, rng);
        future.apply(action, Events.NONE);
        futures.toBattle(future, new Rng(rng.next()));
        for (int battle = 0; battle < battles && book.inBattle(future) && future.won() == game.won(); battle++) {
            tactics.playOut(future, book.battlesWon(future));
            futures.toBattle(future, new Rng(rng.next()));
        }
        int chance = !game.won()
                ? evaluation.chance(future)
                : book.ownHealth(future) == 0 ? 0 : Evaluation.chanceOf(evaluation.logOdds(future));
        return new Futures.Sample(chance * Tactics.WIN / Evaluation.CERTAIN, new Futures.Tale(0, 0, 0));
    }
}
