package cardclash.bots.coach;

import cardclash.bots.Options;
import cardclash.bots.draft.Ranking;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Futures;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnFigures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts the case for a move in figures, and claims nothing of moves that were not tried. It reads its game, which must be
 * a resampled copy.
 */
final class Reasons<G extends Game<G>> {
    /** The resamples that must agree before a figure is given as certain. */
    private static final int WITNESSES = 12;

    private final CoachBook<G> book;
    private final G game;
    private final IntList options;

    /** End Turn, or {@link Options#NONE} outside a turn. */
    private final int end;

    Reasons(CoachBook<G> book, G game, IntList options) {
        this.book = book;
        this.game = game;
        this.options = options;
        end = Options.first(game, options, ActionKind.END_TURN);
    }

    /** For the one option of a game. People may also undo, give up or climb on. */
    String ofForced(int action) {
        if (game.won() && !book.inBattle(game) && game.after(action).over()) {
            return "you have won with " + game.score() + " points";
        }
        return "it is the only way forward";
    }

    /**
     * What the player can check on the table comes first; trials speak only for a move that pays later.
     *
     * @param trials those that chose the move, if any did
     * @param greedy whether, in a turn, it is greedy's move
     * @param hurried whether trials were due, but there was no time for them
     */
    String of(int action, @Nullable Appraisal<G> trials, boolean greedy, boolean hurried) {
        String reason = end == Options.NONE ? "" : thisTurn(action, greedy);
        if (reason.isEmpty()) {
            reason = trials == null ? byRank(action) : byTrials(action, trials);
        }
        if (!reason.isEmpty()) {
            return reason;
        }
        if (end != Options.NONE) {
            return you(action) + "take " + book.figures(game.after(action)).taken()
                    + ", and no move that was tried ends this turn better";
        }
        return hurried ? "a first guess, as there was no time for trial battles" : byHp(action);
    }

    private String thisTurn(int action, boolean greedy) {
        TurnFigures now = book.figures(game);
        G next = game.after(action);
        if (wins(next)) {
            return (varies(copy -> wins(copy.after(action))) ? "it may finish" : "it finishes") + " the last "
                    + now.enemyHp() + " enemy HP";
        }
        if (action == end) {
            // Greedy ends the turn only once it has tried every card.
            boolean spent = Options.first(game, options, ActionKind.PLAY) == Options.NONE;
            return greedy
                    ? you(end) + "take " + now.taken()
                            + (spent ? ", and have no card to play" : ", and no card helped this turn when tried alone")
                    : "";
        }
        if (!book.inBattle(next)) {
            return "";
        }
        TurnFigures then = book.figures(next);
        int dealt = now.enemyHp() - then.enemyHp() + then.dealt();
        List<String> gains = new ArrayList<>();
        if (then.taken() < now.taken()) {
            gains.add("take " + then.taken() + " instead of " + now.taken());
        }
        if (dealt > now.dealt()) {
            gains.add("deal " + dealt + (now.dealt() > 0 ? " instead of " + now.dealt() : ""));
        }
        if (then.hp() > now.hp()) {
            gains.add("heal " + (then.hp() - now.hp()));
        }
        if (then.energy() > now.energy()) {
            gains.add("have " + then.energy() + " energy instead of " + now.energy());
        }
        return gains.isEmpty() ? "" : you(action) + String.join(" and ", gains);
    }

    /** "you ", or "you may " if chance has a say in how the turn ends, with the action or without it. */
    private String you(int action) {
        return varies(copy -> List.of(ending(copy, end), action == end ? List.of() : ending(copy, action)))
                ? "you may "
                : "you ";
    }

    private List<Integer> ending(G copy, int action) {
        G next = copy.after(action);
        List<Integer> figures = new ArrayList<>();
        if (action != end && book.inBattle(next)) {
            TurnFigures then = book.figures(next);
            figures.addAll(List.of(then.hp(), then.energy(), then.dealt(), then.taken()));
            next.apply(end, Events.NONE);
        }
        figures.addAll(List.of(book.ownHealth(next), book.enemyHealth(next)));
        return figures;
    }

    /** Whether a reading depends on what the player cannot see. */
    private boolean varies(Function<G, Object> reading) {
        Object first = reading.apply(game);
        Rng rng = new Rng(0);
        for (int i = 1; i < WITNESSES; i++) {
            if (!reading.apply(Options.resampled(game, rng)).equals(first)) {
                return true;
            }
        }
        return false;
    }

    private boolean wins(G next) {
        return book.battlesWon(next) > book.battlesWon(game);
    }

    private String byTrials(int action, Appraisal<G> trials) {
        int chosen = trials.optionOf(action);
        int rival = rival(trials, chosen);
        int count = Math.min(trials.tales(chosen).size(), trials.tales(rival).size());
        Futures.Tale own = total(trials.tales(chosen), count);
        Futures.Tale other = total(trials.tales(rival), count);
        if (own.battles() == 0) {
            G next = game.after(action);
            return next.won() && !game.won() ? "whichever you take, you have won with " + next.score() + " points" : "";
        }
        String battles = Text.count(own.battles(), "trial battle");
        String rivalMove = "“" + game.describe(trials.action(rival)) + "”";
        String instead = " for " + rivalMove;
        // Counts out of different totals are hard to compare.
        String wins = other.battles() == own.battles()
                ? "wins " + own.won() + " of " + battles + ", against " + other.won() + instead
                : "wins " + percentWon(own) + "% of " + battles + ", against " + percentWon(other) + "%" + instead;
        if (own.won() * other.battles() > other.won() * own.battles()) {
            return wins;
        }
        int health = own.health() / count / 10;
        int otherHealth = other.health() / count / 10;
        if (health > otherHealth) {
            return "leaves " + health + "% HP in " + battles + ", against " + otherHealth + "%" + instead;
        }
        boolean level = own.won() * other.battles() == other.won() * own.battles();
        return level ? "a close call with " + rivalMove + " in " + battles : "a close call, it " + wins;
    }

    private static int percentWon(Futures.Tale tale) {
        return (200 * tale.won() + tale.battles()) / (2 * tale.battles());
    }

    /** The other option that stayed in the running longest, and the best of those. */
    private static int rival(Appraisal<?> trials, int chosen) {
        int rival = chosen;
        for (int option = 0; option < trials.size(); option++) {
            int longer = trials.tales(option).size() - trials.tales(rival).size();
            if (option != chosen
                    && (rival == chosen || longer > 0 || (longer == 0 && trials.lead(option, rival) > 0))) {
                rival = option;
            }
        }
        return rival;
    }

    private static Futures.Tale total(List<Futures.Tale> tales, int count) {
        int won = 0;
        int battles = 0;
        int health = 0;
        for (int i = 0; i < count; i++) {
            won += tales.get(i).won();
            battles += tales.get(i).battles();
            health += tales.get(i).health();
        }
        return new Futures.Tale(won, battles, health);
    }

    private String byRank(int action) {
        IntList ranking = Ranking.of(book.items());
        int taken = book.itemTaken(game, action);
        int bestOther = 0;
        for (int i = 0; i < options.size(); i++) {
            int item = book.itemTaken(game, options.get(i));
            int rank = item == taken ? 0 : ranking.indexOf(item) + 1;
            bestOther = rank > 0 && (bestOther == 0 || rank < bestOther) ? rank : bestOther;
        }
        if (ranking.contains(taken)) {
            int rank = ranking.indexOf(taken) + 1;
            return (rank > ranking.size() / 2 ? "it ranks only " : "it ranks ") + rank + " of "
                    + ranking.size() + " in simulated runs"
                    + (bestOther == 0 ? "" : ", and the next best that you can take ranks " + bestOther);
        }
        // A heal may have come before an item of any rank.
        return bestOther > ranking.size() / 2
                ? "the best that you could take instead ranks only " + bestOther + " of " + ranking.size()
                        + " in simulated runs"
                : "";
    }

    private String byHp(int action) {
        int hp = book.figures(game).hp();
        String promise = book.promise(game, action);
        if (!promise.isEmpty()) {
            return atEvent(action, promise, hp);
        }
        if (varies(copy -> book.figures(copy.after(action)).hp())) {
            return "you have " + hp + " HP for what comes next";
        }
        int then = book.figures(game.after(action)).hp();
        if (then != hp) {
            return "your HP goes from " + hp + " to " + then;
        }
        for (int i = 0; i < options.size(); i++) {
            int other = options.get(i);
            int change = book.figures(game.after(other)).hp() - hp;
            String name = "“" + game.describe(other) + "”";
            if (book.forgoesOffer(game, other)) {
                return "with " + hp + " HP you can do without " + name + ", which skips the shop";
            }
            if (change < 0) {
                return "you keep your " + hp + " HP, where " + name + " may cost " + -change;
            }
        }
        if (book.isArranging(game) && Options.placements(game, options).isEmpty()) {
            return "there is no charm that you can place, and you start with " + hp + " HP";
        }
        return "it costs none of your " + hp + " HP";
    }

    /** An outcome may be a roll, so the printed terms are quoted in place of one sample. */
    private String atEvent(int action, String promise, int hp) {
        boolean changes = book.figures(game.after(action)).hp() != hp;
        return Text.uncapitalised(promise)
                + (changes ? " You have " + hp + " HP now" : " It costs none of your " + hp + " HP");
    }
}
