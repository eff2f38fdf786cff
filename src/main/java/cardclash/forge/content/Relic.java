package cardclash.forge.content;

import cardclash.core.data.Identified;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A relic's definition.
 *
 * @param place its place in {@link Content#relics}
 * @param max how many copies a player may own
 * @param rival the id of a relic that this one's owner is not offered, or empty
 * @param byCopies what one copy does, then two, and so on
 */
public record Relic(
        int place,
        String id,
        String name,
        String art,
        Rarity rarity,
        int price,
        int max,
        String rival,
        List<Traits> byCopies,
        Notice notice)
        implements Identified {
    /** A saved run may hold more copies than a rebalanced relic allows. */
    static final int SPARE_COPIES = 2;

    public Traits traits(int copies) {
        return byCopies.get(copies - 1);
    }

    public String text(int copies) {
        return traits(copies).text();
    }

    /** By its place alone, as bots compare these all the time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Relic that && that.place == place;
    }

    @Override
    public int hashCode() {
        return place;
    }
}
