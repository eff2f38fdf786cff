package cardclash.bots.draft;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.DraftBook;

/** Rules of thumb for options that take no item: resting, upgrading, events. They cost no battles. */
public final class Habits<G extends Game<G>> {
    /** Below this health, per mille, healing comes before all else. */
    private static final int HURT = 450;

    /** From this health on, a harder battle is worth its prize. */
    private static final int FIT = 900;

    /** Smaller shifts of health come from a change of max HP. */
    private static final int SLIGHT = 90;

    private static final int UNWISE = -2;
    private static final int WASTEFUL = -1;
    private static final int HARMLESS = 0;
    private static final int CLEANSING = 1;

    private final DraftBook<G> book;

    public Habits(DraftBook<G> book) {
        this.book = book;
    }

    /** The option that heals most if the player is badly hurt, or else {@link Options#NONE}. */
    int rescue(G game, IntList options, Rng rng) {
        if (book.ownHealth(game) >= HURT || Options.exit(game, options) != Options.NONE) {
            return Options.NONE;
        }
        return best(game, options, CLEANSING + 1, rng);
    }

    /** Something harmless to do in place of taking an item, leaving included, or else {@link Options#NONE}. */
    public int instead(G game, IntList options, Rng rng) {
        int exit = Options.exit(game, options);
        if (exit == Options.NONE) {
            return best(game, options, HARMLESS, rng);
        }
        IntList services = options.copy();
        services.shuffle(rng);
        for (int i = 0; i < services.size(); i++) {
            if (isPlain(game, services.get(i)) && merit(game, services.get(i), rng) >= HARMLESS) {
                return services.get(i);
            }
        }
        return exit;
    }

    /** For a screen without items, where something must be chosen. */
    public int choose(G game, IntList options, Rng rng) {
        if (Options.exit(game, options) != Options.NONE) {
            return instead(game, options, rng);
        }
        int best = best(game, options, UNWISE, rng);
        return best == Options.NONE ? options.get(0) : best;
    }

    private int best(G game, IntList options, int least, Rng rng) {
        int best = Options.NONE;
        int needed = least;
        for (int i = 0; i < options.size(); i++) {
            if (isPlain(game, options.get(i))) {
                int merit = merit(game, options.get(i), rng);
                if (merit >= needed) {
                    best = options.get(i);
                    needed = merit + 1;
                }
            }
        }
        return best;
    }

    private boolean isPlain(G game, int action) {
        return game.kind(action) == ActionKind.CHOICE && book.itemTaken(game, action) < 0;
    }

    private int merit(G game, int action, Rng rng) {
        if (book.choosesRoute(game)) {
            return !book.isPerilous(game, action) ? HARMLESS : book.ownHealth(game) >= FIT ? CLEANSING : WASTEFUL;
        }
        G next = Options.resampled(game, rng);
        next.apply(action, Events.NONE);
        int healed = book.ownHealth(next) - book.ownHealth(game);
        if (healed > SLIGHT || book.forgoesOffer(game, action) || book.charges(game, action)) {
            return book.ownHealth(game) < HURT && healed > 0 ? healed : WASTEFUL;
        }
        IntList before = holdings(game);
        IntList after = holdings(next);
        if (healed < -SLIGHT) {
            return UNWISE;
        }
        if (after.size() == before.size()) {
            return HARMLESS;
        }
        int junkGained = junk(after) - junk(before);
        return junkGained < 0 ? CLEANSING : junkGained > 0 || after.size() < before.size() ? UNWISE : HARMLESS;
    }

    private IntList holdings(G game) {
        IntList held = new IntList();
        book.holdings(game, held);
        return held;
    }

    /** Cards that no reward offers. */
    private int junk(IntList held) {
        int count = 0;
        for (int i = 0; i < held.size(); i++) {
            count += book.items().get(held.get(i)).offered() ? 0 : 1;
        }
        return count;
    }
}
