package cardclash.core.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One piece of content in a mode's catalogue.
 *
 * @param group the plural name of its kind, such as "cards"
 * @param figures its headline numbers, such as a card's cost
 */
public record Listing(String group, String id, String name, String text, List<Figure> figures) {
    /** A named number. */
    public record Figure(String name, int value) {}

    public static Listing of(String group, String id, String name, String text) {
        return new Listing(group, id, name, text, List.of());
    }

    /** The group of a kind of entry: "enemies" for "enemy". */
    public static String groupOf(String kind) {
        return kind.endsWith("y")
                ? kind.substring(0, kind.length() - 1) + "ies"
                : kind + (kind.endsWith("o") ? "es" : "s");
    }

    /** By an entry's key, such as "card sting". Null if it is not listed. */
    public static @Nullable Listing find(List<Listing> all, String key) {
        int space = key.indexOf(' ');
        for (Listing listing : all) {
            if (space > 0
                    && listing.id.equals(key.substring(space + 1))
                    && listing.group.equals(groupOf(key.substring(0, space)))) {
                return listing;
            }
        }
        return null;
    }

    public Listing with(String figure, int value) {
        List<Figure> more = new ArrayList<>(figures);
        more.add(new Figure(figure, value));
        return new Listing(group, id, name, text, more);
    }
}
