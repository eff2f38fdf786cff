package cardclash.forge.content;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An enemy's definition, with its floor-1 numbers.
 *
 * @param spawn whether it only comes of another's split
 * @param floor where a boss may be met; 0 for the rest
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
        return text(Stance.Move::value);
    }

    /** With each move's number as it is in some fight. */
    public String text(ToIntFunction<Stance.Move> number) {
        List<String> texts = new ArrayList<>();
        for (Stance stance : stances) {
            texts.add(stance.text(number));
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
