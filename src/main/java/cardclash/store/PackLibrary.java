package cardclash.store;

import cardclash.core.data.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/** The packs of the Workshop: each one's text by its id, the latest changed last. */
public final class PackLibrary implements Slot<Map<String, String>> {
    public static final PackLibrary SLOT = new PackLibrary();

    private PackLibrary() {}

    @Override
    public String name() {
        return "workshop";
    }

    @Override
    public String label() {
        return "your packs";
    }

    @Override
    public Map<String, String> read(Json document, Salvage salvage) {
        Map<String, String> packs = new LinkedHashMap<>();
        for (Json pack : document.get("texts").members()) {
            salvage.attempt(() -> packs.put(pack.name(), pack.asText(Backup.MAX_BYTES)));
        }
        return packs;
    }

    @Override
    public void write(Map<String, String> packs, Json document) {
        document.put("texts", Backup.texts(packs));
    }
    /** Where a pack differs, both versions are kept. */
    @Override
    public Map<String, String> merge(Map<String, String> local, Map<String, String> imported) {
        Map<String, String> merged = new LinkedHashMap<>(local);
        for (Map.Entry<String, String> pack : imported.entrySet()) {
            String id = pack.getKey();
            while (merged.containsKey(id)) {
                id += "~";
            }
            if (!merged.containsValue(pack.getValue())) {
                merged.put(id, pack.getValue());
            }
        }
        return merged;
    }
}
