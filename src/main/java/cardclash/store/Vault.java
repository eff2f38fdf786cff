package cardclash.store;

import cardclash.core.DataException;
import cardclash.core.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        void unreadable(String message);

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

    /** All that is held in memory, as text from which a vault in another bundle can {@link #resume}. */
    public String suspend() {
        return Json.array()
                .add(pack(unsaved))
                .add(pack(writtenOver))
                .add(pack(pinned))
                .toString();
    }

    public void resume(String memory) {
        List<Json> maps = Json.parse(memory).asList(3, 3);
        unpack(maps.get(0), unsaved);
        unpack(maps.get(1), writtenOver);
        unpack(maps.get(2), pinned);
        if (!unsaved.isEmpty()) {
            report(false);
        }
    }

    /** A null is written as an empty object. */
    private static Json pack(Map<String, ? extends @Nullable String> map) {
        Json out = Json.object();
        for (String name : map.keySet()) {
            String text = map.get(name);
            out.put(name, text == null ? Json.object() : Json.of(text));
        }
        return out;
    }

    private static void unpack(Json in, Map<String, @Nullable String> map) {
        map.clear();
        for (Json text : in.members()) {
            map.put(text.name(), text.isObject() ? null : text.asText(Integer.MAX_VALUE));
        }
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
            if (salvage.problem() != null) {
                reject(slot.name(), "part of " + slot.label(), salvage.problem());
                write(slot, value);
            }
            return withOtherTabs(slot, value);
        } catch (DataException e) {
            reject(slot.name(), slot.label(), String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Merges a value that is only in memory with what another tab has stored since. */
    private <T> T withOtherTabs(Slot<T> slot, T value) {
        String theirs = storedText(slot.name());
        if (theirs == null || !unsaved.containsKey(slot.name()) || !overtaken(slot.name())) {
            return value;
        }
        try {
            T merged = slot.merge(slot.decode(Json.parse(theirs), new Salvage()), value);
            write(slot, merged);
            return merged;
        } catch (DataException e) {
            keep(slot.name(), theirs);
            return value;
        }
    }

    private boolean overtaken(String name) {
        String stored = storedText(name);
        return stored != null && !stored.equals(writtenOver.get(name));
    }

    public <T> T read(Slot<T> slot, T fallback) {
        T value = read(slot);
        return value == null ? fallback : value;
    }

    public <T> void write(Slot<T> slot, T value) {
        writeText(slot.name(), slot.encode(value).toString());
    }

    /** Whether everything written so far has reached the store. */
    public boolean isSaving() {
        return working;
    }

    /** The texts that could not be read, by the name under which each was set aside. */
    public Map<String, String> setAside() {
        List<String> names = new ArrayList<>(unsaved.keySet());
        for (String key : store.keys()) {
            if (key.startsWith(PREFIX)) {
                names.add(key.substring(PREFIX.length()));
            }
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (String name : names) {
            String text = name.startsWith(SET_ASIDE) ? text(name) : null;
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
    void reject(String name, String label, String cause) {
        String text = text(name);
        if (text == null) {
            return;
        }
        if (!keep(name, text) && !unsaved.containsKey(name)) {
            pinned.put(name, placeFor(name, text));
        }
        remove(name);
        listener.unreadable(
                "Could not read " + label + ". It is set aside, and all else is kept. Cause: " + cause + ".");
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
    @Nullable
    String storedText(String name) {
        return store.get(PREFIX + name);
    }

    /** Writes only if the text will then be as safe as the rest: in the store, or in memory when nothing is stored. */
    boolean storeNow(String name, String text) {
        boolean safe = store.keys().isEmpty() || (!pinned.containsKey(name) && store.put(PREFIX + name, text));
        if (safe) {
            writeText(name, text);
        }
        return safe;
    }

    void writeText(String name, String text) {
        unsaved.put(name, text);
        writtenOver.put(name, storedText(name));
        flush();
    }

    void remove(String name) {
        if (pinned.containsKey(name)) {
            unsaved.put(name, null);
            writtenOver.put(name, storedText(name));
        } else {
            forget(name);
            store.remove(PREFIX + name);
        }
    }

    /** Drops what this tab could not write, so that the store's version counts. */
    void forget(String name) {
        if (!pinned.containsKey(name)) {
            unsaved.remove(name);
        }
    }

    /** Earlier failures are tried again too: room may have been made since. */
    private void flush() {
        for (String name : new ArrayList<>(unsaved.keySet())) {
            String text = unsaved.get(name);
            if (pinned.containsKey(name)) {
                if (unsaved.containsKey(pinned.get(name))) {
                    continue;
                }
                pinned.remove(name);
            }
            if (text == null) {
                unsaved.remove(name);
                if (!overtaken(name)) {
                    store.remove(PREFIX + name);
                }
            } else if (!overtaken(name) && !holdsTheOnlyCopy(name) && store.put(PREFIX + name, text)) {
                unsaved.remove(name);
            }
        }
        report(unsaved.isEmpty());
    }

    /** A replaced run stays in the store while there is no room to put it away. */
    private boolean holdsTheOnlyCopy(String name) {
        return unsaved.get(RunSlot.previousNameFor(name)) != null;
    }

    private void report(boolean nowWorking) {
        if (working != nowWorking) {
            working = nowWorking;
            listener.saving(nowWorking);
        }
    }
}
