package cardclash.forge.run;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;

/** The states of a run. */
public enum Phase implements Identified {
    HERO,
    STARTER_RELIC,
    ROUTE,
    MULLIGAN,
    COMBAT,
    CARD_REWARD,
    EVENT,
    EVENT_OUTCOME,
    REST_OR_SHOP,
    SUMMARY,
    SHOP,
    VICTORY,
    OVER;

    private final String id = Text.idOf(this);

    @Override
    public String id() {
        return this == COMBAT ? "battle" : id;
    }

    /** Whether the floor's fight is yet to begin. */
    public boolean isBeforeFight() {
        return this == HERO || this == STARTER_RELIC || this == ROUTE;
    }

    public boolean isFight() {
        return this == MULLIGAN || this == COMBAT;
    }

    boolean leadsTo(Phase next) {
        return switch (this) {
                    case HERO -> next == STARTER_RELIC;
                    case STARTER_RELIC, ROUTE -> next == MULLIGAN;
                    case SHOP -> next == ROUTE || next == MULLIGAN;
                    case MULLIGAN -> next == COMBAT;
                    case COMBAT -> next == CARD_REWARD || next == VICTORY;
                    case CARD_REWARD -> next == EVENT || next == REST_OR_SHOP || next == SUMMARY;
                    case EVENT -> next == EVENT_OUTCOME || next == REST_OR_SHOP || next == SUMMARY;
                    case EVENT_OUTCOME -> next == REST_OR_SHOP || next == SUMMARY;
                    case REST_OR_SHOP -> next == SUMMARY;
                    case SUMMARY -> next == SHOP || next == ROUTE || next == MULLIGAN;
                    case VICTORY -> next == CARD_REWARD;
                    case OVER -> false;
                }
                || (next == OVER && this != OVER);
    }
}
