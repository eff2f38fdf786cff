package cardclash.core.game;

import cardclash.core.data.Json;
import java.util.List;

/** A set of rules with its content: it starts games and reads them back from snapshots. */
public interface Mode<G extends Game<G>> {
    /** The name used in addresses, storage keys and the lab. */
    String id();

    /** Rises whenever the same seed and moves would give another run, so that old replays are refused. */
    int rulesVersion();

    G start(int seed);

    /**
     * Reads what {@link Game#save} wrote.
     *
     * @throws DataException if the snapshot is not a state of this mode
     */
    G load(Json snapshot);

    /** Everything that the mode holds, in plain text. */
    List<Listing> catalogue();
}
