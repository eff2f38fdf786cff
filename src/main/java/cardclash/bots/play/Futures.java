package cardclash.bots.play;

import cardclash.bots.Options;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.draft.Habits;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;

/** Plays out what may follow an action, on a resampled copy, and scores it as {@link Tactics} does. */
public final class Futures<G extends Game<G>> {
    /** A sample in a player's terms: so many of so many battles won, and thousandths of max HP left after the last. */
    public record Tale(int won, int battles, int health) {}

    /** One outcome, with the mean score of its battles. */
    public record Sample(int score, Tale tale) {}

    private static final int MAX_STEPS = 2000;

    final Playbook<G> book;
    private final Tactics<G> tactics;
    private final Pilot.Policy<G> between;
    private final IntList options = new IntList();

    /** Battles played after an action taken between battles. */
    private final int horizon;

    public Futures(Playbook<G> book, int horizon) {
        this(book, horizon, byRankAndHabit(book));
    }

    /** {@code between} makes the choices on the way, other than where charms go. */
    public Futures(Playbook<G> book, int horizon, Pilot.Policy<G> between) {
        this.book = book;
        this.horizon = horizon;
        this.between = between;
        tactics = new Tactics<>(book);
    }

    private static <G extends Game<G>> Pilot.Policy<G> byRankAndHabit(Playbook<G> book) {
        Habits<G> habits = new Habits<>(book);
        Drafter<G> drafter = Drafters.seasoned(book);
        return (game, options, rng) ->
                book.isDraft(game) ? drafter.pick(game, options, rng) : habits.choose(game, options, rng);
    }

    /** The same seed gives every action the same hidden facts. */
    public Sample sample(G game, int action, int seed) {
        Rng rng = new Rng(seed);
        G future = Options.resampled(game, rng);
        if (book.inBattle(game)) {
            future.apply(action, Events.NONE);
            return fought(tactics.playOut(future, book.battlesWon(game)));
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
            return new Sample(unfought(future), new Tale(0, 0, 0));
        }
        G battle = book.inBattle(future) ? future : book.trial(future, trialSeed);
        return fought(tactics.playOut(battle, book.battlesWon(battle)));
    }

    public static Sample fought(int score) {
        return new Sample(score, new Tale(score >= Tactics.WIN ? 1 : 0, 1, Math.max(0, score - Tactics.WIN)));
    }

    private int unfought(G future) {
        return future.won() ? Tactics.WIN : -Tactics.WIN;
    }

    /** A run that ends keeps its last score for the battles that it does not reach. */
    private Sample playOn(G future, boolean pastTheGoal, Rng rng) {
        int last = unfought(future);
        int total = 0;
        int fought = 0;
        int won = 0;
        for (int battle = 0; battle < horizon; battle++) {
            toBattle(future, new Rng(rng.next()));
            if (book.inBattle(future) && future.won() == pastTheGoal) {
                last = tactics.playOut(future, book.battlesWon(future));
                fought++;
                won += last >= Tactics.WIN ? 1 : 0;
            }
            total += last;
        }
        return new Sample(total / horizon, new Tale(won, fought, Math.max(0, last - Tactics.WIN)));
    }

    /** Goes on to the next battle by chance and habit. */
    public void toBattle(G future, Rng rng) {
        for (int step = 0; step < MAX_STEPS && !future.over() && !book.inBattle(future); step++) {
            future.options(options);
            future.apply(options.size() == 1 ? options.get(0) : casually(future, rng), Events.NONE);
        }
    }

    private int casually(G future, Rng rng) {

        return book.isArranging(future) ? placeAnywhere(future, options, rng) : between.choose(future, options, rng);
    }

    static <G extends Game<G>> int placeAnywhere(G game, IntList options, Rng rng) {
        IntList placements = Options.placements(game, options);
        return placements.isEmpty() ? Options.exit(game, options) : placements.get(rng.below(placements.size()));
    }
}
