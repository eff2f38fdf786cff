package cardclash.store;

import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import org.jspecify.annotations.Nullable;

/** A game with what the shell must remember about it. */
public final class Run<G extends Game<G>> {
    public static final int SEED_LENGTH = Replay.MAX_SEED_LENGTH;
    static final int ID_LENGTH = 40;

    final String id;
    final String seed;
    final G game;
    int moves;
    String played = "";
    String daily = "";
    boolean chosenSeed;
    boolean stopped;
    boolean entered;
    boolean hinted;
    boolean ranked = true;

    /** Every move so far, or null if they are not known. */
    @Nullable
    MoveLog log;

    Run(String id, String seed, G game) {
        this.id = id;
        this.seed = seed;
        this.game = game;
    }

    /** Applies a move and logs it. A refused move throws and changes nothing. */
    public void apply(int action, Events events) {
        game.apply(action, events);
        moves++;
        if (log != null) {
            log.add(action);
        }
    }

    /** The run so far, or null if its moves are unknown or too many for a code. */
    public @Nullable Replay replay() {
        return log == null ? null : log.replay();
    }

    /** How many moves have been made. */
    public int moves() {
        return moves;
    }

    public boolean hinted() {
        return hinted;
    }

    /** Whether it may earn anything: a place, a record or an achievement. */
    public boolean ranked() {
        return ranked;
    }

    public String id() {
        return id;
    }

    public String seed() {
        return seed;
    }

    /** Whether the player asked for this seed, rather than being dealt it. */
    public boolean hasChosenSeed() {
        return chosenSeed;
    }

    /** The date whose daily run this is, or the empty string. */
    public String daily() {
        return daily;
    }

    public PackStack packs() {
        return game.mode().ruleset().packs();
    }

    public G game() {
        return game;
    }

    /** Whether the player has stopped a climb that the rules would let go on. */
    public boolean isStopped() {
        return stopped;
    }

    public boolean hasEnded() {
        return stopped || game.over();
    }

    /** Whether Save was pressed, which makes its end final. */
    public boolean entered() {
        return entered;
    }
}
