package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;

/** One stored document: its place, and how its value is read and written. */
public interface Slot<T> {
    /** The newest layout. Raising it needs a migration and a new fixture. */
    int FORMAT = 2;

    /**
     * The format in which these documents last changed. Runs alone have changed since, and a tab that still runs an
     * earlier release would set aside whatever claims to be newer.
     */
    int LAYOUT = 1;

    /** The storage key, without the project's prefix. */
    String name();

    /** What to call it in a message, such as "the Classic leaderboard". */
    String label();

    /**
     * Reads the document. A damaged part that the rest can do without goes through {@code salvage}.
     *
     * @throws DataException if nothing can be used
     */
    T read(Json document, Salvage salvage);

    void write(T value, Json document);

    /** What to keep when a backup brings {@code imported} to a device that has {@code local}. */
    default T merge(T local, T imported) {
        return local;
    }

    default Json encode(T value) {
        Json document = Json.object().put("format", LAYOUT);
        write(value, document);
        return document;
    }

    default T decode(Json document, Salvage salvage) {
        checkFormat(document);
        return read(document, salvage);
    }

    static void checkFormat(Json document) {
        if (document.get("format").asInt(1, Integer.MAX_VALUE) > FORMAT) {
            throw new DataException("it comes from a newer version of Card Clash");
        }
    }
}
