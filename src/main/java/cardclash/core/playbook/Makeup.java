package cardclash.core.playbook;

import cardclash.core.rule.Rule;
import java.util.List;

/**
 * What an item is made of, by which one that no game has seen can still be judged.
 *
 * @param marks its type or colour, and last its rarity, as far as it has them
 */
public record Makeup(int cost, List<String> marks, Rule<?> rule) {
    public static final Makeup NONE = new Makeup(0, List.of(), Rule.none());

    /** Empty where items of its kind have none. */
    public String rarity() {
        return marks.isEmpty() ? "" : marks.get(marks.size() - 1);
    }
}
