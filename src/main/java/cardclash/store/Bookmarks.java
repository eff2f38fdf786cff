package cardclash.store;

import cardclash.core.data.Json;
import java.util.List;

/** Which of a mode's runs Continue and Undo restart lead to. A run that neither leads to any more is put away. */
public final class Bookmarks implements Slot<Bookmarks.Marks> {
    /** Names of documents in the {@link History}, or empty strings. */
    public record Marks(String last, String before) {
        boolean hold(String name) {
            return last.equals(name) || before.equals(name);
        }
    }

    private static final int NAME_LENGTH = 100;

    private final ModeName mode;
    private final Vault vault;
    private final History history;
    private final Scores scores;

    public Bookmarks(ModeName mode, Vault vault, Calendar calendar) {
        this.mode = mode;
        this.vault = vault;
        history = new History(vault);
        scores = new Scores(mode, vault, calendar);
    }

    Marks marks() {
        return vault.read(this, new Marks("", ""));
    }

    void move(String last, String before) {
        move(last, before, "");
    }

    /** {@code banked} is a run whose score the caller has just entered. */
    void move(String last, String before, String banked) {
        Marks old = marks();
        if (old.last.equals(last) && old.before.equals(before)) {
            return;
        }
        Marks next = new Marks(last, before);
        vault.write(this, next);
        if (!old.last.equals(last) && !old.last.equals(banked)) {
            // Its page may have closed without a chance to do this.
            bank(old.last, "");
        }
        for (String name : List.of(old.last, old.before)) {
            if (!next.hold(name)) {
                putAway(name);
            }
        }
    }

    /** Enters the score of a run that the player leaves, unless Save has. */
    void bank(String name, String typedName) {
        SavedRun run = history.read(name);
        if (run != null && run.state() != null && !run.entered()) {
            scores.bank(run.standing(), typedName);
        }
    }

    /** Deletes a run for the player. Its score is entered first, in case its page never got to. */
    public void discard(String name) {
        bank(name, "");
        history.delete(name);
    }

    /** An untouched run is dropped. A finished one gives up its snapshot, which is most of its size. */
    void putAway(String name) {
        SavedRun run = history.read(name);
        if (run == null) {
            return;
        }
        if (!run.isTouched()) {
            history.delete(name);
        } else if (run.standing().finished() && run.state() != null) {
            history.write(name, run.withoutState());
        }
    }

    @Override
    public String name() {
        return mode.id() + ":bookmarks";
    }

    @Override
    public String label() {
        return "which " + mode.name() + " run you played last";
    }

    @Override
    public Marks read(Json document, Salvage salvage) {
        return new Marks(
                document.get("last").asText(NAME_LENGTH), document.get("before").asText(NAME_LENGTH));
    }

    @Override
    public void write(Marks marks, Json document) {
        document.put("last", marks.last).put("before", marks.before);
    }
}
