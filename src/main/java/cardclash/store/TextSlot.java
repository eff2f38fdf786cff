package cardclash.store;

import cardclash.core.data.Json;
import cardclash.core.game.Seal;

/** A slot that holds one text, under {@code key}. */
public record TextSlot(String name, String label, String key, int mostLength) implements Slot<String> {
    /** The name last given for a score, in any mode. */
    static final TextSlot LAST_NAME = new TextSlot("name", "your name", "name", Leader.NAME_UNITS);

    /** The replay code of the deck that the player last set out to beat. */
    public static final TextSlot RIVAL = new TextSlot("rival", "your rival's deck", "replay", Seal.MAX_LENGTH);

    @Override
    public String read(Json document, Salvage salvage) {
        return document.get(key).asText(mostLength);
    }

    @Override
    public void write(String text, Json document) {
        document.put(key, text);
    }
}
