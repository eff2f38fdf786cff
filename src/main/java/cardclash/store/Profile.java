package cardclash.store;

import cardclash.core.data.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * What a mode remembers across runs, as named records that only ever rise: bests, counts, and marks such as an
 * achievement or a tip seen. Two copies therefore merge by taking the higher of each.
 */
public final class Profile {
    private static final int MAX_RECORDS = 5000;

    private final Vault vault;
    private final Format slot;
    private final BooleanSupplier earning;

    public Profile(ModeName mode, Vault vault) {
        this(mode, vault, () -> true);
    }

    /** Nothing beats a record unless {@code earning} says that the run on screen is the player's own work. */
    public Profile(ModeName mode, Vault vault, BooleanSupplier earning) {
        this.vault = vault;
        this.earning = earning;
        slot = new Format(mode);
    }

    /** Every record, read anew since another tab may have added some. */
    public Map<String, Integer> records() {
        return vault.read(slot, new LinkedHashMap<>());
    }

    /** The record's value, 0 if it was never set. */
    public int get(String name) {
        Integer value = records().get(name);
        return value == null ? 0 : value;
    }

    /** Keeps the value if it beats the record, and returns whether it did. */
    public boolean raise(String name, int value) {
        Map<String, Integer> records = records();
        boolean higher = earning.getAsBoolean() && raise(records, name, value);
        if (higher) {
            vault.write(slot, records);
        }
        return higher;
    }

    /** Sets a mark, and returns whether it is new. */
    public boolean mark(String name) {
        return raise(name, 1);
    }

    private static boolean raise(Map<String, Integer> records, String name, int value) {
        Integer old = records.get(name);
        boolean higher = value > (old == null ? 0 : old);
        if (higher) {
            records.put(name, value);
        }
        return higher;
    }

    static final class Format implements Slot<Map<String, Integer>> {
        private final ModeName mode;

        Format(ModeName mode) {
            this.mode = mode;
        }

        @Override
        public String name() {
            return mode.id() + ":profile";
        }

        @Override
        public String label() {
            return "your " + mode.name() + " records";
        }

        @Override
        public Map<String, Integer> read(Json document, Salvage salvage) {
            Json stored = document.get("records");
            stored.require(stored.members().size() <= MAX_RECORDS, "is too long");
            Map<String, Integer> records = new LinkedHashMap<>();
            for (Json record : stored.members()) {
                salvage.attempt(() -> records.put(record.name(), record.asInt(0, Integer.MAX_VALUE)));
            }
            return records;
        }

        @Override
        public void write(Map<String, Integer> records, Json document) {
            Json out = Json.object();
            for (Map.Entry<String, Integer> record : records.entrySet()) {
                out.put(record.getKey(), record.getValue());
            }
            document.put("records", out);
        }

        @Override
        public Map<String, Integer> merge(Map<String, Integer> local, Map<String, Integer> imported) {
            Map<String, Integer> merged = new LinkedHashMap<>(local);
            for (Map.Entry<String, Integer> record : imported.entrySet()) {
                raise(merged, record.getKey(), record.getValue());
            }
            return merged;
        }
    }
}
