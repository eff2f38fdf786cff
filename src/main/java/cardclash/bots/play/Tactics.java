package cardclash.bots.play;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.BattleBook;

/** Greedy play within a battle. It reads the games that it is given, so they must be resampled copies. */
public final class Tactics<G extends Game<G>> {
    /** A win outweighs any health, which counts up to 1,000 a side. */
    public static final int WIN = 2000;

    /** A simulated battle that drags on is judged as it stands. */
    private static final int MAX_MOVES = 400;

    /** Targets are listed last among a turn's choices, and there are never more than this many others. */
    static final int MAX_CHOICES = 4;

    private static final int UNKNOWN = Integer.MIN_VALUE;

    private final BattleBook<G> book;
    private final IntList options = new IntList();

    /** What ending the turn is worth after the move last chosen. */
    private int promised = UNKNOWN;

    public Tactics(BattleBook<G> book) {
        this.book = book;
    }

    public int choose(G game) {
        promised = UNKNOWN;
        return next(game);
    }

    /** Plays a battle to its end, and scores it. The last move may already have ended it. */
    public int playOut(G game, int wonBefore) {
        promised = UNKNOWN;
        int inTurn = 0;
        for (int moves = 0; moves < MAX_MOVES && book.inBattle(game); moves++) {
            int action = next(game);
            if (++inTurn >= Bot.ACTION_LIMIT && Options.exit(game, options) != Options.NONE) {
                action = Options.exit(game, options);
            }
            if (game.kind(action) == ActionKind.END_TURN) {
                inTurn = 0;
                promised = UNKNOWN;
            }
            game.apply(action, Events.NONE);
        }
        return evaluate(game, wonBefore);
    }

    /** A win first, then own less enemy health. */
    int evaluate(G game, int wonBefore) {
        if (book.inBattle(game)) {
            return book.ownHealth(game) - book.enemyHealth(game);
        }
        return book.battlesWon(game) > wonBefore ? WIN + book.ownHealth(game) : -WIN - book.enemyHealth(game);
    }

    private int next(G game) {
        int end = game.options(options);
        if (end == Options.NONE || game.kind(end) != ActionKind.END_TURN || options.size() == 1) {
            return options.get(0);
        }
        if (promised == UNKNOWN) {
            promised = worth(game, end, end);
        }
        int play =
                best(game, Options.distinct(book, game, Options.ofKind(game, options, ActionKind.PLAY)), end, promised);
        if (play != end) {
            return play;
        }
        // A target counts only at End Turn, so it can wait until the cards are down. It must gain something.
        IntList choices = Options.ofKind(game, options, ActionKind.CHOICE);
        while (choices.size() > MAX_CHOICES) {
            choices.removeAt(0);
        }
        return best(game, choices, end, promised + 1);
    }

    /** The first of the best actions worth at least {@code least}, or else {@code end}. */
    private int best(G game, IntList actions, int end, int least) {
        int best = end;
        int needed = least;
        for (int i = 0; i < actions.size(); i++) {
            int worth = worth(game, actions.get(i), end);
            if (worth >= needed) {
                best = actions.get(i);
                promised = worth;
                needed = worth + 1;
            }
        }
        return best;
    }

    private int worth(G game, int action, int end) {
        G next = game.after(action);
        if (action != end && book.inBattle(next)) {
            next.apply(end, Events.NONE);
        }
        return evaluate(next, book.battlesWon(game));
    }
}
