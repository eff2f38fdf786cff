package cardclash.core.old;

import cardclash.core.game.Mode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * A mode with some of its numbers set. Each change builds the content anew from the original, which
 * is never touched, so a number set to 0 keeps its field.
 */
public final class Tuning<M extends Mode<?>> {
    private final M original;
    private final BiFunction<M, Dials, M> rebuild;
    private final Map<String, Integer> changes;
    private final M mode;

    /** {@code rebuild} copies a mode, passing each of its numbers through the dials. */
    public Tuning(M original, BiFunction<M, Dials, M> rebuild) {
        this(original, rebuild, new LinkedHashMap<>(), original);
    }

    private Tuning(M original, BiFunction<M, Dials, M> rebuild, Map<String, Integer> changes, M mode) {
        this.original = original;
        this.rebuild = rebuild;
        this.changes = changes;
        this.mode = mode;
    }

    public M mode() {
        return mode;
    }

    public List<String> fields() {
        return new ArrayList<>(values().keySet());
    }

    public int get(String field) {
        return valueOf(field, values());
    }

    public Tuning<M> with(String field, int value) {
        Map<String, Integer> more = new LinkedHashMap<>(changes);
        more.put(field, value);
        Dials dials = new Dials(more);
        M changed = rebuild.apply(original, dials);
        valueOf(field, dials.values);
        return new Tuning<>(original, rebuild, more, changed);
    }

    /** Every number, and every text for what is not a number. */
    public String fingerprint() {
        return values() + " " + mode.catalogue();
    }

    private Map<String, Integer> values() {
        Dials dials = new Dials(changes);
        M unused = rebuild.apply(original, dials);
        return dials.values;
    }

    private static int valueOf(String field, Map<String, Integer> values) {
        Integer value = values.get(field);
        if (value == null) {
            throw new IllegalArgumentException("There is no field \"" + field + "\".");
        }
        return value;
    }
}
