package cardclash.forge;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;

/**
 * An enemy's definition, with its floor-1 numbers.
 *
 * @param floor where a boss is first met; 0 for the rest
 * @param drop the id of a boss's relic; empty for the rest
 */
public record Enemy(
        String id, String name, String art, Rarity tier, int hp, List<Stance> stances, int floor, String drop)
        implements Identified {
    public String tierName() {
        return tier == Rarity.RARE ? "elite" : tier.id();
    }

    public String text() {
        List<String> texts = new ArrayList<>();
        for (Stance stance : stances) {
            texts.add(stance.text());
        }
        return String.join(" ", texts);
    }
}
