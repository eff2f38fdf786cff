package cardclash.store;

import cardclash.core.Game;

/** A game with what the shell must remember about it. */
public final class Run<G extends Game<G>> {
    public static final int SEED_LENGTH = 200;
    static final int ID_LENGTH = 40;

    final String id;
    final String seed;
    final G game;
    int moves;
    boolean entered;

    Run(String id, String seed, G game) {
        this.id = id;
        this.seed = seed;
        this.game = game;
    }

    public String id() {
        return id;
    }

    public String seed() {
        return seed;
    }

    public G game() {
        return game;
    }

    /** Whether its score has been offered to the leaderboard, which happens once. */
    public boolean entered() {
        return entered;
    }
}
