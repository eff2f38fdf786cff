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
import org.jspecify.annotations.Nullable;

/** Plays out what may follow an action, on a resampled copy, and scores it as {@link Tactics} does. */
public final class Futures<G extends Game<G>> {
    /** A sample in a player's terms: so many of so many battles won, and thousandths of max HP left after the last. */
    public record Tale(int won, int battles, int health) {}

    private static final int MAX_STEPS = 2000;

    final Playbook<G> book;
    private final Tactics<G> tactics;
    private final Habits<G> habits;
    private final Drafter<G> drafter;
    private final IntList options = new IntList();

    /** Battles played after an action taken between battles. */
    private final int horizon;

    public Futures(Playbook<G> book, int horizon) {
        this.book = book;
        this.horizon = horizon;
        tactics = new Tactics<>(book);
        habits = new Habits<>(book);
        drafter = Drafters.seasoned(book);
    }

    /** One outcome, played a move at a time, since a whole battle can outlast many frames on a phone. */
    public final class Sample {
        private final G future;
        private final Rng rng;
        private final boolean pastTheGoal;
        private final int battles;
        private Tactics<G>.@Nullable Battle battle;
        private int played;
        private int fought;
        private int won;
        private int total;

        /** A run that ends keeps its last score for the battles that it does not reach. */
        private int last;

        private Sample(G game, int action, int seed) {
            rng = new Rng(seed);
            future = Options.resampled(game, rng);
            pastTheGoal = game.won();
            battles = book.inBattle(game) ? 1 : horizon;
            if (book.inBattle(game)) {
                future.apply(action, Events.NONE);
                battle = tactics.begin(future, book.battlesWon(game));
                return;
            }
            int trialSeed = rng.next();
            if (horizon > 1) {
                future.apply(action, Events.NONE);
            } else {
                prepareTrial(game, action);
            }
            last = future.won() ? Tactics.WIN : -Tactics.WIN;
            if (horizon > 1) {
                nextBattle();
            } else if (!future.over() && future.won() == pastTheGoal) {
                battle = tactics.begin(book.inBattle(future) ? future : book.trial(future, trialSeed));
            }
        }

        /** Makes at most one move in a battle, and returns whether there is more to play. */
        public boolean step() {
            if (battle != null) {
                if (battle.move()) {
                    return true;
                }
                last = battle.score();
                fought++;
                won += last >= Tactics.WIN ? 1 : 0;
            }
            total += last;
            if (++played == battles) {
                return false;
            }
            nextBattle();
            return true;
        }

        /** The mean score of its battles, once all are played. */
        public int score() {
            return total / battles;
        }

        Tale tale() {
            return new Tale(won, fought, Math.max(0, last - Tactics.WIN));
        }

        private void prepareTrial(G game, int action) {
            // Leaving changes nothing, and staying put keeps its trial paired with those of the other options.
            if (game.kind(action) != ActionKind.PROCEED) {
                int item = book.itemTaken(game, action);
                future.apply(action, Events.NONE);
                if (item >= 0 && book.items().get(item).kind() == Item.Kind.CHARM) {
                    toBattle(future, rng);
                }
            }
        }

        private void nextBattle() {
            toBattle(future, new Rng(rng.next()));
            battle = book.inBattle(future) && future.won() == pastTheGoal ? tactics.begin(future) : null;
        }
    }

    /** The same seed gives every action the same hidden facts. A sample must be finished before the next begins. */
    public Sample begin(G game, int action, int seed) {
        return new Sample(game, action, seed);
    }

    /** The score of a whole sample. */
    int sample(G game, int action, int seed) {
        Sample sample = begin(game, action, seed);
        boolean more = true;
        while (more) {
            more = sample.step();
        }
        return sample.score();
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
