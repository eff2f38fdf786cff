package cardclash.core.game;

import java.util.ArrayList;
import java.util.List;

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

    public Listing with(String figure, int value) {
        List<Figure> more = new ArrayList<>(figures);
        more.add(new Figure(figure, value));
        return new Listing(group, id, name, text, more);
    }
}
