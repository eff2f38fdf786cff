package cardclash.auto.run;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;

/** The states of a run. */
public enum Phase implements Identified {
    HERO,
    DRAFT,
    RELIC,
    SHOP,
    POTION,
    MANAGE,
    /** The fight is set but not yet decided. */
    BATTLE,
    RESULT,
    VICTORY,
    DEFEAT;

    private final String id = Text.idOf(this);

    @Override
    public String id() {
        return id;
    }

    public boolean isOver() {
        return this == VICTORY || this == DEFEAT;
    }
    /** Whether charms may be moved and cards put in order. */
    public boolean allowsFitting() {
        return this != HERO && this != BATTLE && !isOver();
    }
}
