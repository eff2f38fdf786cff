package cardclash.core.playbook;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A mode's items, numbered in the order in which its playbook adds them. */
public final class ItemTable {
    /** The id of the card that a playbook adds to its mode's own, to stand for one that does nothing. */
    public static final String BLANK = "blank";

    private final List<Item> items = new ArrayList<>();
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    public void add(
            String id, String name, Item.Kind kind, boolean common, boolean offered, List<String> tags, Rating rating) {
        numbers.putIfAbsent(id, items.size());
        items.add(new Item(id, name, kind, common, offered, tags, rating.rank(), rating.role()));
    }

    /** A copy of the items so far. */
    public List<Item> list() {
        return List.copyOf(items);
    }

    public int numberOf(String id) {
        return Objects.requireNonNull(numbers.get(id), id);
    }
}
