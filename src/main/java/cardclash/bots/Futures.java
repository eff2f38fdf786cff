package cardclash.bots;

import cardclash.core.ActionKind;
import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Item;
import cardclash.core.Playbook;
import cardclash.core.Rng;

/** Plays out what may follow an action, on a resampled copy, and scores it as {@link Tactics} does. */
final class Futures<G extends Game<G>> {
    /** A sample in a player's terms: so many of so many battles won, and thousandths of max HP left after the last. */
    record Tale(int won, int battles, int health) {}

    private static final int MAX_STEPS = 2000;

    private final Playbook<G> book;
    private final Tactics<G> tactics;
    private final Habits<G> habits;
    private final Drafter<G> drafter;
    private final IntList options = new IntList();

    /** Battles played after an action taken between battles. */
    private final int horizon;

    private Tale tale = new Tale(0, 1, 0);

    Futures(Playbook<G> book, int horizon) {
        this.book = book;
        this.horizon = horizon;
        tactics = new Tactics<>(book);
        habits = new Habits<>(book);
        drafter = Drafters.seasoned(book);
    }

    /** How the latest sample went. */
    Tale tale() {
        return tale;
    }

    /** One outcome. The same seed gives every action the same hidden facts. */
    int sample(G game, int action, int seed) {
        Rng rng = new Rng(seed);
        G future = Options.resampled(game, rng);
        if (book.inBattle(game)) {
            future.apply(action, Events.NONE);
            return told(
                    book.inBattle(future) ? tactics.finish(future) : tactics.evaluate(future, book.battlesWon(game)));
        }
        int trialSeed = rng.next();
        if (horizon > 1) {
            future.apply(action, Events.NONE);
            return playOn(future, game.won(), rng);
        }
        // Leaving changes nothing, and staying put keeps its trial paired with those of the other options.
        if (game.kind(action) != ActionKind.PROCEED) {
            int item = book.itemTaken(game, action);
            future.apply(action, Events.NONE);
            if (item >= 0 && book.items().get(item).kind() == Item.Kind.CHARM) {
                toBattle(future, rng);
            }
        }
        if (future.over() || future.won() != game.won()) {
            return told(future.won() ? Tactics.WIN : -Tactics.WIN);
        }
        return told(tactics.finish(book.inBattle(future) ? future : book.trial(future, trialSeed)));
    }

    private int told(int score) {
        tale = new Tale(score >= Tactics.WIN ? 1 : 0, 1, Math.max(0, score - Tactics.WIN));
        return score;
    }

    /** The mean score of the next battles. A run that ends keeps its last score for those it does not reach. */
    private int playOn(G future, boolean pastTheGoal, Rng rng) {
        int total = 0;
        int won = 0;
        int score = future.won() ? Tactics.WIN : -Tactics.WIN;
        for (int battle = 0; battle < horizon; battle++) {
            toBattle(future, new Rng(rng.next()));
            if (book.inBattle(future) && future.won() == pastTheGoal) {
                score = tactics.finish(future);
            }
            total += score;
            won += score >= Tactics.WIN ? 1 : 0;
        }
        tale = new Tale(won, horizon, Math.max(0, score - Tactics.WIN));
        return total / horizon;
    }

    /** Goes on to the next battle by chance and habit. */
    private void toBattle(G future, Rng rng) {
        for (int step = 0; step < MAX_STEPS && !future.over() && !book.inBattle(future); step++) {
            Options.list(future, options);
            future.apply(options.size() == 1 ? options.get(0) : casually(future, rng), Events.NONE);
        }
    }

    private int casually(G future, Rng rng) {
        if (book.isDraft(future)) {
            return drafter.pick(future, options, rng);
        }
        return book.isArranging(future) ? placeAnywhere(future, options, rng) : habits.choose(future, options, rng);
    }

    static <G extends Game<G>> int placeAnywhere(G game, IntList options, Rng rng) {
        IntList placements = Options.placements(game, options);
        return placements.isEmpty() ? Options.exit(game, options) : placements.get(rng.below(placements.size()));
    }
}
