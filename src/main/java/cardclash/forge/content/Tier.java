package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** How tough an enemy is. */
public enum Tier implements Identified {
    COMMON,
    UNCOMMON,
    ELITE,
    BOSS;

    public static final List<Tier> ALL = List.of(values());

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
