package cardclash.store;

import cardclash.core.data.Json;
import cardclash.core.game.Seal;

/** The replay code of the deck that the player last set out to beat. */
public final class Rival implements Slot<String> {
    public static final Rival SLOT = new Rival();

    private Rival() {}

    @Override
    public String name() {
        return "rival";
    }

    @Override
    public String label() {
        return "your rival's deck";
    }

    @Override
    public String read(Json document, Salvage salvage) {
        return document.get("replay").asText(Seal.MAX_LENGTH);
    }

    @Override
    public void write(String code, Json document) {
        document.put("replay", code);
    }
}
