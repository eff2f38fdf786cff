package cardclash.forge.content;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enemy's definition, with its floor-1 numbers.
 *
 * @param spawn whether it only comes of another's split
 * @param floor where a boss is first met; 0 for the rest
 * @param drop the relic that a boss leaves, if any
 */
public record Enemy(
        String id,
        String name,
        String art,
        Tier tier,
        boolean spawn,
        int hp,
        List<Stance> stances,
        int floor,
        @Nullable Relic drop)
        implements Identified {
    public String text() {
        List<String> texts = new ArrayList<>();
        for (Stance stance : stances) {
            texts.add(stance.text());
        }
        return String.join(" ", texts);
    }

    /** By its id alone, as every encounter compares these. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Enemy that && that.id.equals(id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
