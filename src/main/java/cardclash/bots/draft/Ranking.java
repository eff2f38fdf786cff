package cardclash.bots.draft;

import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import java.util.ArrayList;
import java.util.List;

/** A mode's offered items, best first. */
public final class Ranking {
    private Ranking() {}

    /** Empty for a mode that ranks nothing. An item without a rank gets a place in the middle. */
    public static IntList of(List<Item> items) {
        List<Integer> ranked = new ArrayList<>();
        List<Integer> unranked = new ArrayList<>();
        for (int item = 0; item < items.size(); item++) {
            if (items.get(item).offered()) {
                (items.get(item).rank() > 0 ? ranked : unranked).add(item);
            }
        }
        ranked.sort((one, other) -> items.get(one).rank() - items.get(other).rank());
        IntList order = new IntList();
        ranked.forEach(order::add);
        if (!order.isEmpty()) {
            unranked.forEach(item -> order.insert(order.size() / 2, item));
        }
        return order;
    }
}
