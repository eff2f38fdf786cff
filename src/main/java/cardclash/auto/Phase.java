package cardclash.auto;

import cardclash.core.data.Identified;

/** The states of a run. */
public enum Phase implements Identified {
    HERO("hero"),
    DRAFT("draft"),
    RELIC("relic"),
    SHOP("shop"),
    POTION("potion"),
    MANAGE("manage"),
    /** The fight is set but not yet decided. */
    BATTLE("battle"),
    RESULT("result"),
    VICTORY("victory"),
    DEFEAT("defeat");

    private final String id;

    Phase(String id) {
        this.id = id;
    }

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
