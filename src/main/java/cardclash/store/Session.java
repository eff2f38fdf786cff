package cardclash.store;

import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Mode;
import cardclash.core.Replay;
import cardclash.core.Seeds;
import cardclash.core.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One tab's run of one mode, saved after every move. If another tab saves over it, this one is stale: it plays on
 * from memory and writes nothing until the player chooses between the two.
 */
public final class Session<G extends Game<G>> {
    private final Mode<G> rules;
    private final Vault vault;
    private final RunSlot<G> current;
    private final RunSlot<G> previous;
    private final Leaderboard leaderboard;
    private @Nullable Run<G> run;
    /** The stored run's text when this tab last read or wrote it. */
    private @Nullable String lastSeen;
    /** The run's text when this tab last wrote it, which a full store may take only later. */
    private @Nullable String lastWritten;

    public Session(ModeName mode, Mode<G> rules, Vault vault) {
        this.rules = rules;
        this.vault = vault;
        current = RunSlot.current(mode, rules);
        previous = RunSlot.previous(mode, rules);
        leaderboard = new Leaderboard(mode);
        lastSeen = vault.storedText(current.name());
    }

    /** Takes up the saved run, and returns whether there is one. */
    public boolean resume() {
        if (isStale()) {
            vault.forget(current.name());
        }
        run = vault.read(current);
        lastWritten = vault.text(current.name());
        lastSeen = vault.storedText(current.name());
        return run != null;
    }

    public boolean hasRun() {
        return run != null;
    }

    public Run<G> run() {
        return Objects.requireNonNull(run);
    }

    /** Starts at once. The saved run, if it is worth having back, is put away for {@link #undoRestart}. */
    public void start(String id, String seed) {
        Run<G> fresh = new Run<>(id, seed, rules.start(Seeds.of(seed)));
        fresh.log = new Replay(rules.id(), rules.rulesVersion(), seed, new IntList());
        start(fresh);
    }

    /** Makes this the saved run, as a restart would. */
    public void start(Run<G> next) {
        if (resume() && !run().entered) {
            // There is one place, and a run that is untouched or over does not take it from another.
            boolean inPlay = run().moves > 0 && !run().game.over();
            if (inPlay || !canUndoRestart()) {
                vault.write(previous, run());
            }
        }
        run = next;
        overwrite();
    }

    /** Applies a move and saves. A refused move throws and changes nothing. */
    public void act(int action, Events events) {
        run().apply(action, events);
        if (!isStale()) {
            vault.remove(previous.name());
            overwrite();
        }
    }

    /** Like {@link #act} for a move that the game makes by itself, which leaves a restart open to undo. */
    public void advance(int action, Events events) {
        run().apply(action, events);
        saveUnlessStale();
    }

    /** Remembers that the player has taken a hint in this run. */
    public void markHinted() {
        run().hinted = true;
        saveUnlessStale();
    }

    public boolean canUndoRestart() {
        return !isStale() && vault.text(previous.name()) != null;
    }

    /** Brings back the run from before the restart, and returns whether that worked. */
    public boolean undoRestart() {
        Run<G> old = canUndoRestart() ? vault.read(previous) : null;
        if (old != null) {
            run = old;
            // First, since a full store needs the room.
            vault.remove(previous.name());
            overwrite();
        }
        return old != null;
    }

    public boolean isStale() {
        String stored = vault.storedText(current.name());
        return stored != null && !stored.equals(lastSeen) && !stored.equals(lastWritten);
    }

    /** Makes this tab's run the saved one. The other tab's is put away as by a restart. */
    public void takeOver() {
        Run<G> mine = run();
        if (isStale() && resume()) {
            vault.write(previous, run());
        }
        run = mine;
        overwrite();
    }

    /** Read anew each time, since another tab may have added to it. */
    public List<Leader> leaders() {
        return vault.read(leaderboard, List.of());
    }

    /** Offers the finished run to the leaderboard, once. */
    public void enter(String name) {
        Run<G> finished = run();
        if (finished.entered || !finished.ranked || !finished.game.over()) {
            return;
        }
        String trimmed = Text.trim(name);
        Leader entry = new Leader(
                finished.id,
                trimmed.isEmpty() ? Leader.DEFAULT_NAME : trimmed,
                finished.game.score(),
                finished.game.stage(),
                finished.hinted);
        vault.write(leaderboard, Leaderboard.with(leaders(), entry));
        finished.entered = true;
        saveUnlessStale();
    }

    /** This run's place on the leaderboard, from 0, or -1. */
    public int place() {
        List<Leader> leaders = leaders();
        for (int i = 0; i < leaders.size(); i++) {
            if (leaders.get(i).run().equals(run().id)
                    && leaders.get(i).points() == run().game.score()) {
                return i;
            }
        }
        return -1;
    }

    private void saveUnlessStale() {
        if (!isStale()) {
            overwrite();
        }
    }

    private void overwrite() {
        vault.write(current, run());
        lastWritten = vault.text(current.name());
        lastSeen = vault.storedText(current.name());
    }
}
