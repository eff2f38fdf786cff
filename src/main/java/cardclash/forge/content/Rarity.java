package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** How a card or relic is come by. */
public enum Rarity implements Identified {
    COMMON,
    UNCOMMON,
    RARE,
    CURSED,
    BOSS,
    JUNK,
    RIG;

    public static final List<Rarity> ALL = List.of(values());

    /** Those of the cards in rewards and shops. */
    public static final List<Rarity> OFFERED = ALL.subList(0, 3);

    /** Whether a relic of this rarity is ever on offer. */
    public boolean isSold() {
        return this != BOSS && this != RIG;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
