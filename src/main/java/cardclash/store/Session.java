package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.pack.PackStack;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One tab's run of one mode, saved after every move. If another tab has changed the same run, this tab's copy is
 * joined with that one as an import would be, so neither is lost.
 */
public final class Session<G extends Game<G>> {
    private final RunFormat<G> format;
    private final Vault vault;
    private final Calendar calendar;
    private final History history;
    private final Bookmarks bookmarks;
    private final Scores scores;
    private @Nullable Run<G> run;

    /** The run's document, and the one that Undo restart leads to. */
    private String name = "";

    private String before = "";

    /** The document's text when it last held this tab's copy. */
    private @Nullable String lastSeen;

    private int pagesStored;
    private boolean parted;

    public Session(RunFormat<G> format, Vault vault, Calendar calendar) {
        this.format = format;
        this.vault = vault;
        this.calendar = calendar;
        history = new History(vault);
        bookmarks = new Bookmarks(format.mode(), vault, calendar);
        scores = new Scores(format.mode(), vault, calendar);
    }

    /** Takes up the run that was played last, and returns whether there is one. */
    public boolean resume() {
        FormatOne.migrate(vault, format.mode(), (mode, document) -> format.read(document), calendar);
        Bookmarks.Marks marks = bookmarks.marks();
        if (open(marks.last())) {
            before = marks.before();
            return true;
        }
        if (!marks.last().isEmpty()) {
            // It was deleted, damaged or never stored.
            for (History.Entry entry : history.all()) {
                if (!entry.run().standing().finished() && resume(entry.name())) {
                    return true;
                }
            }
            bookmarks.move("", "");
        }
        run = null;
        name = "";
        before = "";
        return false;
    }

    /** Takes up a run of the {@link History}, and returns whether it can be played. */
    public boolean resume(String runName) {
        boolean opened = open(runName);
        if (opened) {
            bookmarks.move(name, before);
        }
        return opened;
    }

    private boolean open(String runName) {
        history.rejoin();
        SavedRun saved = history.read(runName);
        if (saved == null || saved.state() == null || !saved.standing().mode().is(format.mode())) {
            return false;
        }
        try {
            run = format.open(saved);
        } catch (DataException e) {
            vault.reject(runName, History.label(format.mode()), e);
            return false;
        }
        before = "";
        parted = false;
        takeOver(runName);
        return true;
    }

    public ModeName mode() {
        return format.mode();
    }

    public boolean hasRun() {
        return run != null;
    }

    public Run<G> run() {
        return Objects.requireNonNull(run);
    }

    public Standing standing() {
        return format.standing(run());
    }

    public TierWins tierWins() {
        return new TierWins(mode(), vault);
    }

    public Scores scores() {
        return scores;
    }

    /** {@code chosen} tells a seed that the player asked for from one drawn at random. */
    public Run<G> deal(String id, String seed, boolean chosen, PackStack packs) {
        Run<G> fresh = format.start(id, seed, format.ladder().forSeed(seed, packs));
        fresh.chosenSeed = chosen;
        fresh.daily = fresh.ranked && Daily.dateIn(seed).equals(calendar.today()) ? calendar.today() : "";
        return fresh;
    }

    /** Starts at once. The run in play is {@linkplain #leave left}, and {@link #undoRestart} leads back to it. */
    public void start(Run<G> next, String typedName) {
        leave(typedName);
        String left = name;
        if (run != null && !run.entered) {
            // An untouched or finished run is less worth going back to than the one before it.
            boolean inPlay = run.moves > 0 && !run.hasEnded();
            before = inPlay || !canUndoRestart() ? name : before;
        }
        run = next;
        next.played = calendar.now();
        parted = false;
        takeOver(history.freeName(next.id));
        store();
        bookmarks.move(name, before, left);
    }

    /** Applies a move and saves. Returns whether it brought a result. A refused move throws and changes nothing. */
    public boolean act(int action, Events events) {
        return play(action, events, "");
    }

    /** Like {@link #act} for a move that the game makes by itself, which leaves a restart open to undo. */
    public boolean advance(int action, Events events) {
        return play(action, events, before);
    }

    private boolean play(int action, Events events, String undoLeadsTo) {
        boolean hadWon = run().game.won();
        run().apply(action, events);
        run().played = calendar.now();
        before = undoLeadsTo;
        Standing now = save();
        boolean result = now.finished() || now.won() != hadWon;
        if (result) {
            scores.count(now);
            tierWins().note(run());
        }
        return result;
    }

    /** Ends a won run where it stands, or takes that back while its score is not saved. */
    public void setStopped(boolean stopped) {
        if (run().game.won() && !run().game.over() && !run().entered) {
            run().stopped = stopped;
            run().played = calendar.now();
            scores.count(save());
        }
    }

    /** Remembers that the player has taken a hint in this run. */
    public void markHinted() {
        run().hinted = true;
        save();
    }

    /** What Save does: enters the ended run's score, once and for good. */
    public void enter(String typedName) {
        if (!run().entered && run().ranked && run().hasEnded()) {
            scores.save(standing(), typedName);
            run().entered = true;
            save();
        }
    }

    /** The player turns from the run, so any score that it has is entered. It can still be resumed. */
    public void leave(String typedName) {
        bookmarks.bank(name, typedName);
    }

    public boolean canUndoRestart() {
        SavedRun earlier = history.read(before);
        return earlier != null && earlier.state() != null;
    }

    /** Goes back to the run from before the restart, and returns whether that worked. */
    public boolean undoRestart() {
        return resume(before);
    }

    /** Whether the stored run holds moves that this tab has not seen. */
    public boolean isBehind() {
        SavedRun stored = run == null || isAsLastSeen() ? null : history.read(name);
        return stored != null && format.save(run()).kinshipTo(stored) != SavedRun.Kinship.SAME;
    }

    /** Takes up the stored copy of this run, and returns whether it can still be played. */
    public boolean catchUp() {
        return resume(name);
    }

    /** Whether this tab's run has become a second copy, since another tab played it differently. */
    public boolean hasParted() {
        return parted;
    }

    private boolean isAsLastSeen() {
        return Objects.equals(lastSeen, vault.text(name)) && !vault.isOvertaken(name);
    }

    private void takeOver(String runName) {
        name = runName;
        lastSeen = vault.text(runName);
        pagesStored = 0;
    }

    private Standing save() {
        Standing saved = store();
        bookmarks.move(name, before);
        return saved;
    }

    private Standing store() {
        SavedRun saved = format.save(run());
        if (isAsLastSeen()) {
            pagesStored = history.update(name, saved, pagesStored);
            lastSeen = vault.text(name);
            history.rejoin();
        } else {
            join(saved);
        }
        return saved.standing();
    }

    private void join(SavedRun mine) {
        String joined = history.add(mine);
        parted |= !joined.equals(name);
        takeOver(joined);
        SavedRun stored = history.read(joined);
        if (stored != null && mine.kinshipTo(stored) == SavedRun.Kinship.SAME) {
            run().hinted = stored.standing().hinted();
            run().entered |= stored.entered() && run().hasEnded();
        } else {
            // The stored copy is the longer one, and must not be written over.
            lastSeen = "";
        }
    }
}
