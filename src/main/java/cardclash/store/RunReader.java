package cardclash.store;

import cardclash.core.data.Json;
import org.jspecify.annotations.Nullable;

/** Has a run checked by its mode's rules. A page holds those of one mode only. */
public interface RunReader {
    /** A run's document, of any format, that awaits the check. */
    record Unchecked(ModeName mode, Json document) {}

    /**
     * Reads a run's document of any format, or gives null if the rules could not be asked.
     *
     * @throws cardclash.core.data.DataException if the run cannot be played on
     */
    @Nullable
    SavedRun read(ModeName mode, Json document);
}
