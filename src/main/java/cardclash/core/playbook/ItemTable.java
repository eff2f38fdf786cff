package cardclash.core.playbook;

import cardclash.core.data.Text;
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

    private final List<String> ranking;

    /** {@code ranking} has an id on each line, the best first. */
    public ItemTable(String ranking) {
        this.ranking = Text.split(ranking, '\n');
    }

    public void add(
            String id,
            String name,
            Item.Kind kind,
            boolean common,
            boolean offered,
            List<String> tags,
            Rating rating,
            int cost,
            List<String> marks) {
        numbers.putIfAbsent(id, items.size());
        items.add(new Item(
                id,
                name,
                kind,
                common,
                offered,
                tags,
                ranking.indexOf(id) + 1,
                rating.role(),
                new Makeup(cost, marks, rating.rule())));
    }

    /** A copy of the items so far. */
    public List<Item> list() {
        return List.copyOf(items);
    }

    public int numberOf(String id) {
        return Objects.requireNonNull(numbers.get(id), id);
    }
}
