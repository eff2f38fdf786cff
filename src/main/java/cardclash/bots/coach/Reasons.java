package cardclash.bots.coach;

import cardclash.bots.Options;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Futures;
import cardclash.bots.turn.Lines;
import cardclash.bots.turn.Plan;
import cardclash.bots.value.Chooser;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Fit;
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

/**
 * Puts the case for a move in figures, and claims nothing of moves that were not tried. It reads its game, which must be
 * a resampled copy.
 */
final class Reasons<G extends Game<G>> {
    /** The resamples that must agree before a figure is given as certain. */
    private static final int WITNESSES = 12;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final G game;
    private final IntList options;

    /** End Turn, or {@link Options#NONE} outside a turn. */
    private final int end;

    Reasons(Evaluation<G> evaluation, G game, IntList options) {
        book = evaluation.book();
        this.evaluation = evaluation;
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

    /** What the player can check on the table comes first; trials speak only for a move that pays later. */
    String inTurn(Plan<G> plan) {
        IntList line = plan.moves();
        int action = line.get(0);
        G next = game.after(action);
        IntList rest = line.copy();
        rest.removeAt(0);
        if (!wins(next) && wins(game.after(line))) {
            return (game.kind(rest.get(0)) == ActionKind.END_TURN
                            ? "End Turn then"
                            : "with " + Lines.words(next, rest) + ", it")
                    + (varies(copy -> winsBy(copy, line)) ? " may finish" : " finishes") + " the last "
                    + book.figures(game).enemyHp() + " enemy HP";
        }
        String gain = thisTurn(action);
        if (!gain.isEmpty()) {
            return gain;
        }
        if (rest.size() > 1) {
            return "it leads into " + Lines.words(next, rest) + ", which may leave you "
                    + book.figures(game.after(line)).hp() + " HP";
        }
        return plan.trials().size() > 1 && plan.trials().resamples() > 0
                ? byTrials(plan.choice(), plan.trials())
                : you(action) + "take " + book.figures(next).taken() + ", and no other line ends this turn better";
    }

    private boolean winsBy(G copy, IntList line) {
        G next = copy.copy();
        for (int i = 0; i < line.size() && book.inBattle(next) && next.refusal(line.get(i)) == null; i++) {
            next.apply(line.get(i), Events.NONE);
        }
        return wins(next);
    }

    /** For a choice between battles that the evaluation, or a habit, has made alone. */
    String ofChoice(int action) {
        Chooser<G> chooser = new Chooser<>(evaluation);
        if (!chooser.covers(game, options) || !book.promise(game, action).isEmpty()) {
            return byHp(action);
        }
        if (book.picksAreFree() && (book.restocks(game, action) || game.kind(action) == ActionKind.PROCEED)) {
            return "nothing on offer helps this deck";
        }
        if (book.restocks(game, action)) {
            return "nothing on offer helps this deck, and you have " + Text.grouped(book.credits(game)) + " credits";
        }
        if (game.kind(action) == ActionKind.PROCEED) {
            return "nothing that your " + Text.grouped(book.credits(game))
                    + " credits can buy here would help this deck";
        }
        int rival = Options.exit(game, options);
        if (rival == Options.NONE) {
            for (int i = 0; i < options.size(); i++) {
                int other = options.get(i);
                if (!book.alike(game, action, other)
                        && (rival == Options.NONE || chooser.worth(game, other) > chooser.worth(game, rival))) {
                    rival = other;
                }
            }
        }
        return rival == Options.NONE
                ? byHp(action)
                : byChance(
                        action,
                        Evaluation.chanceOf(chooser.worth(game, action)),
                        rival,
                        Evaluation.chanceOf(chooser.worth(game, rival)));
    }

    /** For the best of options whose values are chances to win. */
    String ofChoice(Appraisal<G> ahead) {
        int chosen = ahead.best();
        int rival = rival(ahead, chosen);
        int chance = (int) (ahead.value(chosen) * Evaluation.CERTAIN);
        return byChance(
                ahead.action(chosen),
                chance,
                ahead.action(rival),
                chance - (int) (Math.max(0, ahead.lead(chosen, rival)) * Evaluation.CERTAIN));
    }

    String ofDoor(Appraisal<G> doors) {
        List<Futures.Tale> tales = doors.tales(doors.best());
        return "its fight leaves about " + total(tales, tales.size()).health() / tales.size() / 10 + "% HP. "
                + Text.capitalised(ofChoice(doors));
    }

    private String byChance(int action, int chance, int rival, int rivalChance) {
        G next = game.after(action);
        if (next.won() && !game.won()) {
            return "whichever you take, you have won with " + next.score() + " points";
        }
        String why = new Fit<>(evaluation, game).of(action);
        int percent = (chance + 5) / 10;
        int other = (rivalChance + 5) / 10;
        String name = game.kind(rival) == ActionKind.PROCEED ? "without it" : "for “" + game.describe(rival) + "”";
        return (why.isEmpty() ? "chance to win the run " : why + ". Chance to win the run ") + percent + "%"
                + (percent > other
                        ? ", against " + other + "% " + name
                        : why.isEmpty() ? ", and about the same " + name : ", a close call");
    }

    private String thisTurn(int action) {
        TurnFigures now = book.figures(game);
        G next = game.after(action);
        if (wins(next)) {
            return (varies(copy -> wins(copy.after(action))) ? "it may finish" : "it finishes") + " the last "
                    + now.enemyHp() + " enemy HP";
        }
        if (action == end) {
            boolean spent = Options.first(game, options, ActionKind.PLAY) == Options.NONE;
            return you(end) + "take " + now.taken()
                    + (spent ? ", and have no card to play" : ", and no card that is left did better when tried");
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

    String byTrials(int chosen, Appraisal<G> trials) {
        if (trials.size() == 1) {
            return byHp(trials.action(chosen));
        }
        int rival = rival(trials, chosen);
        int count = Math.min(trials.tales(chosen).size(), trials.tales(rival).size());
        Futures.Tale own = total(trials.tales(chosen), count);
        Futures.Tale other = total(trials.tales(rival), count);
        if (own.battles() == 0) {
            return "a first guess, as there was no time for trial battles";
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
