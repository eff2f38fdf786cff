package cardclash.bots.value;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Habits;
import cardclash.bots.play.Bots;
import cardclash.bots.play.Pilot;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import java.util.ArrayList;
import java.util.List;

/** Picks and shops by the evaluation, without playing any battle. It must be shown resampled copies. */
public final class Chooser<G extends Game<G>> implements Pilot.Policy<G> {
    /** Smaller gains in log-odds are within the evaluation's own noise. */
    public static final double WORTHWHILE = 0.01;
    /** New stock is worth this part of the purse, at most. */
    private static final int PARTS_FOR_NEW_STOCK = 6;

    private static final int EVENT_ROLLS = 4;
    private static final int HANDFUL = 5;
    private static final int SHORTLIST = 3;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;

    public Chooser(Evaluation<G> evaluation) {
        book = evaluation.book();
        this.evaluation = evaluation;
    }

    /** The player whose chances the evaluation gives: greedy in battle, and this between battles. */
    public static <G extends Game<G>> Bot<G> steadyPlayer(Evaluation<G> evaluation, int seed) {
        return Bots.choosing(evaluation.book(), new Chooser<>(evaluation), seed);
    }

    /** Whether the evaluation can tell these options apart. It cannot see a shop that is yet to open, a door's enemies, or where a charm sits. */
    public boolean covers(G game, IntList options) {
        for (int i = 0; i < options.size(); i++) {
            if (book.forgoesOffer(game, options.get(i))) {
                return false;
            }
        }
        return !book.inBattle(game) && !book.isArranging(game) && !book.choosesHero(game) && !book.choosesRoute(game);
    }

    @Override
    public int choose(G game, IntList options, Rng rng) {
        if (!covers(game, options)) {
            return new Habits<>(book).choose(game, options, rng);
        }
        IntList distinct = Options.distinct(book, game, options);
        int exit = Options.exit(game, options);
        if (exit != Options.NONE) {
            return purchase(game, distinct, exit);
        }
        int best = distinct.get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < distinct.size(); i++) {
            double worth = worth(game, distinct.get(i));
            if (worth > highest) {
                best = distinct.get(i);
                highest = worth;
            }
        }
        return best;
    }

    /** The few options that are worth playing out, the best first. Of a handful all are, and so they are under a pack, whose cards the evaluation may misjudge. */
    public IntList shortlist(G game, IntList options) {
        IntList best = new IntList();
        List<Double> worths = new ArrayList<>();
        for (int i = 0; i < options.size(); i++) {
            double worth = worth(game, options.get(i));
            int place = 0;
            while (place < best.size() && worths.get(place) >= worth) {
                place++;
            }
            worths.add(place, worth);
            best.insert(place, options.get(i));
        }
        while (options.size() > HANDFUL && book.mode().ruleset().packs().packs().isEmpty() && best.size() > SHORTLIST) {
            best.removeAt(best.size() - 1);
        }
        return best;
    }

    /** The log-odds after an option. In a shop its price is left out, since credits are there to be spent. */
    public double worth(G game, int action) {
        if (game.kind(action) == ActionKind.PROCEED) {
            return evaluation.logOdds(game);
        }
        if (book.promise(game, action).isEmpty()) {
            G next = game.after(action);
            return evaluation.logOdds(next, Math.max(book.credits(game), book.credits(next)));
        }
        double total = 0;
        Rng rng = new Rng(0);
        for (int i = 0; i < EVENT_ROLLS; i++) {
            total += evaluation.logOdds(Options.resampled(game, rng).after(action));
        }
        return total / EVENT_ROLLS;
    }

    /** What gains the most for its price; or else new stock, if that is cheap; or else the exit. */
    private int purchase(G game, IntList options, int exit) {
        int credits = book.credits(game);
        double now = evaluation.logOdds(game);
        int best = exit;
        double highest = 0;
        for (int i = 0; i < options.size(); i++) {
            int action = options.get(i);
            if (action == exit) {
                continue;
            }
            G next = game.after(action);
            int price = credits - book.credits(next);
            double gain = evaluation.logOdds(next, credits) - now;
            double appeal = gain > WORTHWHILE
                    ? gain / Math.max(1, price)
                    : book.restocks(game, action) && price * PARTS_FOR_NEW_STOCK <= credits ? Double.MIN_NORMAL : 0;
            if (appeal > highest) {
                best = action;
                highest = appeal;
            }
        }
        return best;
    }
}
