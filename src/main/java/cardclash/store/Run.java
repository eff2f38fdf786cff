package cardclash.store;

import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Mode;
import cardclash.core.Replay;
import org.jspecify.annotations.Nullable;

/** A game with what the shell must remember about it. */
public final class Run<G extends Game<G>> {
    public static final int SEED_LENGTH = Replay.MAX_SEED_LENGTH;
    static final int ID_LENGTH = 40;

    final String id;
    final String seed;
    final G game;
    int moves;
    boolean entered;
    boolean hinted;
    boolean ranked = true;
    /** Every move so far, or null if they are not known. */
    @Nullable
    Replay log;

    Run(String id, String seed, G game) {
        this.id = id;
        this.seed = seed;
        this.game = game;
    }

    /** A run taken up part of the way through a replay. It is unranked, since its moves may be someone else's. */
    public static <G extends Game<G>> Run<G> from(String id, Replay replay, int moveCount, Mode<G> rules) {
        Run<G> run = new Run<>(id, replay.seed(), replay.play(rules, moveCount));
        IntList made = new IntList();
        for (int i = 0; i < moveCount; i++) {
            made.add(replay.moves().get(i));
        }
        run.log = new Replay(replay.mode(), replay.rules(), replay.seed(), made);
        run.moves = moveCount;
        run.ranked = false;
        return run;
    }

    /** Applies a move and logs it. A refused move throws and changes nothing. */
    public void apply(int action, Events events) {
        game.apply(action, events);
        moves++;
        if (log != null) {
            log.moves().add(action);
        }
    }

    /** The run so far, or null if its moves are unknown, from other rules or too many for a code. */
    public @Nullable Replay replay() {
        return log == null || !log.fits()
                ? null
                : new Replay(log.mode(), log.rules(), seed, log.moves().copy());
    }

    /** How many moves have been made. */
    public int moves() {
        return moves;
    }

    public boolean hinted() {
        return hinted;
    }

    /** Whether it may earn a place on the leaderboard. */
    public boolean ranked() {
        return ranked;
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
