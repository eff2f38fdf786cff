package cardclash.store;

import cardclash.core.data.Json;

/** Has a run checked by its mode's rules, which a page loads only when it needs them. */
public interface RunReader {
    /**
     * Reads a run's document of any format.
     *
     * @throws cardclash.core.data.DataException if the run cannot be played on
     */
    SavedRun read(ModeName mode, Json document);

    /** Whether this mode's rules are at hand. */
    default boolean knows(ModeName mode) {
        return true;
    }
}
