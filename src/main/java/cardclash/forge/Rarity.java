package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import java.util.List;

/** How a card or relic is come by. An enemy's tier uses the same scale, with elites as the rare ones. */
public enum Rarity implements Identified {
    COMMON("common"),
    UNCOMMON("uncommon"),
    RARE("rare"),
    CURSED("cursed"),
    BOSS("boss"),
    JUNK("junk");

    public static final List<Rarity> ALL = List.of(values());

    private final String id;

    Rarity(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    /** Common, uncommon or rare, by the first two's chances in percent. */
    static Rarity roll(Rng rng, int common, int uncommon) {
        int roll = rng.below(100);
        return roll < common ? COMMON : roll < common + uncommon ? UNCOMMON : RARE;
    }
}
