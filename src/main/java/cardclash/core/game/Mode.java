package cardclash.core.game;

import cardclash.core.data.Json;
import java.util.List;

/** A mode's rules with the content of one stack of packs: it starts games, and writes and reads their snapshots. */
public interface Mode<G extends Game<G>> {
    Ruleset ruleset();

    /** The name used in addresses, storage keys and the lab. */
    default String id() {
        return ruleset().mode();
    }

    G start(int seed);

    /** The whole state of a game, by ids and never by content's numbers. */
    Json save(G game);

    /**
     * Reads what {@link #save} wrote.
     *
     * @throws DataException if the snapshot is not a state of this mode
     */
    G load(Json snapshot);

    /** Everything that the mode holds, in plain text. */
    List<Listing> catalogue();
}
