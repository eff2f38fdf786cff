package cardclash.bots.draft;

import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mode's offered items, best first, as the lab has ranked them in {@link RankedIds}. */
public final class Ranking {
    private Ranking() {}

    /** Empty for a mode that has no ranking. An item newer than the ranking gets a place in the middle. */
    public static IntList of(Playbook<?> book) {
        List<Item> items = book.items();
        Map<String, Integer> unranked = new LinkedHashMap<>();
        for (int item = 0; item < items.size(); item++) {
            if (items.get(item).offered()) {
                unranked.put(items.get(item).id(), item);
            }
        }
        IntList order = new IntList();
        for (String id : ids(book.mode().id())) {
            Integer item = unranked.remove(id);
            if (item != null) {
                order.add(item);
            }
        }
        if (!order.isEmpty()) {
            unranked.values().forEach(item -> order.insert(order.size() / 2, item));
        }
        return order;
    }

    static List<String> ids(String mode) {
        String text =
                switch (mode) {
                    case "forge" -> RankedIds.FORGE;
                    case "auto" -> RankedIds.AUTO;
                    default -> "";
                };
        List<String> ids = new ArrayList<>();
        // String.split would add a regex engine to the page.
        for (int from = 0, to = 0; to < text.length(); to++) {
            if (text.charAt(to) <= ' ') {
                ids.add(text.substring(from, to));
                from = to + 1;
            }
        }
        return ids;
    }
}
