package cardclash.core.playbook;

import java.util.ArrayList;
import java.util.List;

/**
 * The ranks and roles of a mode's items, by id.
 *
 * @param bestFirst ids, each followed by one space or line break
 */
public record Ratings(String filler, List<String> drawbacks, List<String> payoffs, String bestFirst) {
    Item.Role role(String id) {
        if (id.equals(filler)) {
            return Item.Role.FILLER;
        }
        if (id.equals(ItemTable.BLANK)) {
            return Item.Role.BLANK;
        }
        return drawbacks.contains(id) ? Item.Role.DRAWBACK : payoffs.contains(id) ? Item.Role.PAYOFF : Item.Role.NONE;
    }

    List<String> ranked() {
        List<String> ids = new ArrayList<>();
        for (int from = 0, to = 0; to < bestFirst.length(); to++) {
            if (bestFirst.charAt(to) <= ' ') {
                ids.add(bestFirst.substring(from, to));
                from = to + 1;
            }
        }
        return ids;
    }
}
