package cardclash.bots;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.BattleBook;

/** Narrows a game's legal actions to those worth a simulation. */
public final class Options {
    public static final int NONE = -1;

    private Options() {}

    /** The action that ends the turn or leaves the screen, or {@link #NONE}. */
    public static <G extends Game<G>> int exit(G game, IntList options) {
        int end = first(game, options, ActionKind.END_TURN);
        return end != NONE ? end : first(game, options, ActionKind.PROCEED);
    }

    public static <G extends Game<G>> int first(G game, IntList options, ActionKind kind) {
        for (int i = 0; i < options.size(); i++) {
            if (game.kind(options.get(i)) == kind) {
                return options.get(i);
            }
        }
        return NONE;
    }

    public static <G extends Game<G>> IntList ofKind(G game, IntList options, ActionKind kind) {
        IntList kept = new IntList();
        for (int i = 0; i < options.size(); i++) {
            if (game.kind(options.get(i)) == kind) {
                kept.add(options.get(i));
            }
        }
        return kept;
    }

    /** At most {@code limit} of the options, drawn at random and left in their order. */
    public static IntList some(IntList options, int limit, Rng rng) {
        IntList kept = options.copy();
        while (kept.size() > limit) {
            kept.removeAt(rng.below(kept.size()));
        }
        return kept;
    }

    /** The distinct ways to put a loose charm on a card. Never taking one off is what rules out dithering. */
    public static <G extends Game<G>> IntList placements(G game, IntList options) {
        IntList kept = new IntList();
        for (int i = 0; i < options.size(); i++) {
            int action = options.get(i);
            if (game.kind(action) == ActionKind.CHOICE && !game.takesBack(action)) {
                kept.add(action);
            }
        }
        return kept;
    }

    public static <G extends Game<G>> G resampled(G game, Rng rng) {
        G copy = game.copy();
        copy.scrambleHidden(rng);
        return copy;
    }

    /** Of actions that are alike, only the first. */
    public static <G extends Game<G>> IntList distinct(BattleBook<G> book, G game, IntList options) {
        if (options.size() < 2) {
            return options;
        }
        IntList kept = new IntList();
        for (int i = 0; i < options.size(); i++) {
            if (placeOfAlike(book, game, kept, options.get(i)) == NONE) {
                kept.add(options.get(i));
            }
        }
        return kept;
    }

    /** The place of the first option that is the same move as the action, or {@link #NONE}. */
    public static <G extends Game<G>> int placeOfAlike(BattleBook<G> book, G game, IntList options, int action) {
        for (int i = 0; i < options.size(); i++) {
            if (book.alike(game, options.get(i), action)) {
                return i;
            }
        }
        return NONE;
    }
}
