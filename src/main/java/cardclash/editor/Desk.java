package cardclash.editor;

import cardclash.core.data.Json;
import cardclash.core.pack.Draft;
import cardclash.store.PackLibrary;
import cardclash.store.Vault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The open pack: its text, what can be undone, and its place among the packs that are kept. Every change is stored at once. */
public final class Desk {
    /** Keystrokes in one field are one step to undo, until a pause this long. */
    private static final int PAUSE_MILLIS = 1000;

    private static final int MOST_STEPS = 200;

    private final Vault vault;
    private final Supplier<String> newIds;
    private final List<String> undos = new ArrayList<>();
    private final List<String> redos = new ArrayList<>();
    private Draft draft = new Draft("");
    /** Empty until the pack is kept. */
    private String id = "";

    private String typedIn = "";
    private double typedAt;

    public Desk(Vault vault, Supplier<String> newIds) {
        this.vault = vault;
        this.newIds = newIds;
    }

    public Map<String, String> packs() {
        return vault.read(PackLibrary.SLOT, new LinkedHashMap<>());
    }

    public Draft draft() {
        return draft;
    }

    public String id() {
        return id;
    }

    public boolean isKept() {
        return !id.isEmpty();
    }

    /** Returns whether there is such a pack. */
    public boolean open(String packId) {
        String text = packs().get(packId);
        if (text != null) {
            lay(packId, new Draft(text));
        }
        return text != null;
    }

    /** Opens a pack without storing it. If it says the same as one that is kept, that one is opened. */
    public void show(Draft visitor) {
        for (Map.Entry<String, String> kept : packs().entrySet()) {
            Draft same = new Draft(kept.getValue());
            if (same.pack().source().equals(visitor.pack().source())) {
                lay(kept.getKey(), same);
                return;
            }
        }
        lay("", visitor);
    }

    private void lay(String packId, Draft opened) {
        id = packId;
        draft = opened;
        undos.clear();
        redos.clear();
        typedIn = "";
    }

    public void keep() {
        id = isKept() ? id : newIds.get();
        Map<String, String> packs = packs();
        packs.remove(id);
        packs.put(id, draft.text());
        vault.write(PackLibrary.SLOT, packs);
    }

    public void delete(String packId) {
        Map<String, String> packs = packs();
        packs.remove(packId);
        vault.write(PackLibrary.SLOT, packs);
    }

    /** {@code field} names what is being typed in, and is empty for any other change. */
    public void change(Draft next, String field, double millis) {
        if (next.text().equals(draft.text())) {
            return;
        }
        if (field.isEmpty() || !field.equals(typedIn) || millis - typedAt > PAUSE_MILLIS) {
            undos.add(draft.text());
        }
        if (undos.size() > MOST_STEPS) {
            undos.remove(0);
        }
        redos.clear();
        typedIn = field;
        typedAt = millis;
        draft = next;
        keep();
    }

    public boolean canUndo() {
        return !undos.isEmpty();
    }

    public boolean canRedo() {
        return !redos.isEmpty();
    }

    public void undo() {
        step(undos, redos);
    }

    public void redo() {
        step(redos, undos);
    }

    private void step(List<String> from, List<String> to) {
        if (!from.isEmpty()) {
            to.add(draft.text());
            draft = new Draft(from.remove(from.size() - 1));
            typedIn = "";
            keep();
        }
    }

    /** Takes up what another tab has made of this pack, as a step that can be undone. Returns whether there was anything. */
    public boolean catchUp() {
        String stored = packs().get(id);
        if (stored == null || stored.equals(draft.text())) {
            return false;
        }
        undos.add(draft.text());
        typedIn = "";
        draft = new Draft(stored);
        return true;
    }

    /** What can be undone, to carry over a visit to the game. */
    public Json memory() {
        return Json.object().put("id", id).put("undos", Json.of(undos, Json::of));
    }

    public void recall(Json memory) {
        if (memory.get("id").asText(Integer.MAX_VALUE).equals(id)) {
            for (Json text : memory.get("undos").asList(0, Integer.MAX_VALUE)) {
                undos.add(text.asText(Integer.MAX_VALUE));
            }
        }
    }
}
