package cardclash.store;

import cardclash.core.data.Json;

/** The name last given for a score, in any mode. */
final class LastName implements Slot<String> {
    static final LastName SLOT = new LastName();

    private LastName() {}

    @Override
    public String name() {
        return "name";
    }

    @Override
    public String label() {
        return "your name";
    }

    @Override
    public String read(Json document, Salvage salvage) {
        return document.get("name").asText(Leader.NAME_UNITS);
    }

    @Override
    public void write(String name, Json document) {
        document.put("name", name);
    }
}
