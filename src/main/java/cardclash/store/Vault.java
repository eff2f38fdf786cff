package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game's documents in a store that may be blocked, full, shared with other projects or damaged. What cannot be
 * written is kept in memory, and what cannot be read is set aside, never overwritten.
 */
public final class Vault {
    public static final String PREFIX = "card-clash:";
    private static final String SET_ASIDE = "set-aside:";

    /** Hears what the player must be told. */
    public interface Listener {
        /** {@code detail} is the technical cause, or the empty string. */
        void unreadable(String message, String detail);

        /** Called when writes begin to fail, and when they all succeed again. */
        void saving(boolean working);
    }

    private final KeyValues store;
    private final Listener listener;
    /** Values that the store did not take. A null marks a document that is to be treated as gone. */
    private final Map<String, @Nullable String> unsaved = new LinkedHashMap<>();
    /** What the store held when each unsaved value was written. A retry must not land on another tab's work. */
    private final Map<String, @Nullable String> writtenOver = new LinkedHashMap<>();
    /** Documents whose unreadable text must stay where it is, each with the set-aside place that awaits room. */
    private final Map<String, String> pinned = new LinkedHashMap<>();

    private boolean working = true;

    public Vault(KeyValues store, Listener listener) {
        this.store = store;
        this.listener = listener;
    }

    /** Tries a write, so that the player learns of blocked storage before there is anything to lose. */
    public void probe() {
        report(store.put(PREFIX + "probe", "1"));
        store.remove(PREFIX + "probe");
    }

    /** The slot's value, or null if it has none that can be used. */
    public <T> @Nullable T read(Slot<T> slot) {
        String text = text(slot.name());
        if (text == null) {
            return null;
        }
        Salvage salvage = new Salvage();
        try {
            T value = slot.decode(Json.parse(text), salvage);
            DataException problem = salvage.problem();
            if (problem != null) {
                reject(slot.name(), "part of " + slot.label(), problem);
                write(slot, value);
            }
            return withOtherTabs(slot, value);
        } catch (DataException e) {
            reject(slot.name(), slot.label(), e);
            return null;
        }
    }

    /** Merges a value that is only in memory with what another tab has stored since. */
    private <T> T withOtherTabs(Slot<T> slot, T value) {
        String theirs = storedText(slot.name());
        if (theirs == null || !isOvertaken(slot.name())) {
            return value;
        }
        try {
            T merged = slot.merge(value, slot.decode(Json.parse(theirs), new Salvage()));
            write(slot, merged);
            return merged;
        } catch (DataException e) {
            keep(slot.name(), theirs);
            return value;
        }
    }

    /** Whether a value is only in memory, and another tab has stored one of its own since. */
    boolean isOvertaken(String name) {
        String stored = unsaved.containsKey(name) ? storedText(name) : null;
        return stored != null && !stored.equals(writtenOver.get(name));
    }

    List<String> overtaken() {
        List<String> names = new ArrayList<>();
        for (String name : unsaved.keySet()) {
            if (isOvertaken(name)) {
                names.add(name);
            }
        }
        return names;
    }

    public <T> T read(Slot<T> slot, T fallback) {
        T value = read(slot);
        return value == null ? fallback : value;
    }

    public <T> void write(Slot<T> slot, T value) {
        writeText(slot.name(), slot.encode(value).toString());
    }

    /** Whether everything written so far has reached the store. */
    public boolean isAllStored() {
        return unsaved.isEmpty();
    }

    /** Whether closing the page would lose more than a setting. */
    public boolean holdsUnsavedPlay() {
        return unsaved.size() > (unsaved.containsKey(Settings.SLOT.name()) ? 1 : 0);
    }

    boolean isStored(String name) {
        return !unsaved.containsKey(name);
    }

    /** The documents whose names start so, in the store or in memory. */
    List<String> names(String start) {
        Set<String> names = new LinkedHashSet<>();
        for (String key : store.keys()) {
            if (key.startsWith(PREFIX + start)) {
                names.add(key.substring(PREFIX.length()));
            }
        }
        for (String name : unsaved.keySet()) {
            if (name.startsWith(start)) {
                names.add(name);
            }
        }
        return new ArrayList<>(names);
    }

    /** The texts that could not be read, by the name under which each was set aside. */
    public Map<String, String> setAside() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (String name : names(SET_ASIDE)) {
            String text = text(name);
            if (text != null) {
                texts.put(name.substring(SET_ASIDE.length()), text);
            }
        }
        return texts;
    }

    public void discardSetAside() {
        for (String name : new ArrayList<>(pinned.keySet())) {
            pinned.remove(name);
            store.remove(PREFIX + name);
        }
        for (String name : setAside().keySet()) {
            remove(SET_ASIDE + name);
        }
        flush();
    }

    /** Sets a document's text aside, and tells the player why. */
    void reject(String name, String label, DataException cause) {
        String text = text(name);
        if (text == null) {
            return;
        }
        if (!keep(name, text) && !unsaved.containsKey(name)) {
            pinned.put(name, placeFor(name, text));
        }
        remove(name);
        listener.unreadable(
                "Could not read " + label + ": " + cause.plain() + ". It is set aside, and all else is kept.",
                cause.detail());
    }

    /** Stores a text under a free set-aside name, unless it is there already. Returns whether the store has it. */
    boolean keep(String name, String text) {
        String place = placeFor(name, text);
        if (text(place) == null) {
            writeText(place, text);
        }
        return !unsaved.containsKey(place);
    }

    private String placeFor(String name, String text) {
        for (int copy = 1; ; copy++) {
            String place = SET_ASIDE + name + (copy == 1 ? "" : ":" + copy);
            String there = text(place);
            if (there == null || there.equals(text)) {
                return place;
            }
        }
    }

    @Nullable
    String text(String name) {
        return unsaved.containsKey(name) ? unsaved.get(name) : storedText(name);
    }

    /** What other tabs see, whatever this one holds in memory. */
    private @Nullable String storedText(String name) {
        return store.get(PREFIX + name);
    }

    /** Writes to the store or not at all, and returns which. */
    boolean storeNow(String name, String text) {
        boolean stored = !pinned.containsKey(name) && store.put(PREFIX + name, text);
        if (stored) {
            unsaved.remove(name);
            flush();
        }
        return stored;
    }

    void writeText(String name, String text) {
        if (!storeNow(name, text)) {
            unsaved.put(name, text);
            writtenOver.put(name, storedText(name));
            if (pinned.containsKey(name)) {
                flush();
            }
            report(unsaved.isEmpty());
        }
    }

    void remove(String name) {
        if (pinned.containsKey(name)) {
            removeWhenSafe(name);
        } else {
            boolean held = !unsaved.isEmpty();
            forget(name);
            store.remove(PREFIX + name);
            if (held) {
                flush();
            }
        }
    }

    /** The document counts as gone at once, but leaves the store only after all earlier writes have reached it. */
    void removeWhenSafe(String name) {
        unsaved.put(name, null);
        writtenOver.put(name, storedText(name));
        flush();
    }

    /** Drops what this tab could not write, so that the store's version counts. */
    void forget(String name) {
        if (!pinned.containsKey(name)) {
            unsaved.remove(name);
        }
    }

    /** Tries earlier failures again, oldest first and as far as they fit: room may have been made since. */
    private void flush() {
        for (String name : new ArrayList<>(unsaved.keySet())) {
            String text = unsaved.get(name);
            if (pinned.containsKey(name)) {
                if (unsaved.containsKey(pinned.get(name))) {
                    continue;
                }
                pinned.remove(name);
            }
            boolean overtaken = isOvertaken(name);
            if (text == null) {
                unsaved.remove(name);
                if (!overtaken) {
                    store.remove(PREFIX + name);
                }
            } else if (!overtaken) {
                if (!store.put(PREFIX + name, text)) {
                    break;
                }
                unsaved.remove(name);
            }
        }
        report(unsaved.isEmpty());
    }

    private void report(boolean nowWorking) {
        if (working != nowWorking) {
            working = nowWorking;
            listener.saving(nowWorking);
        }
    }
}
