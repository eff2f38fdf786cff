package cardclash.forge.run;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;

/** The states of a run. */
public enum Phase implements Identified {
    STARTER_RELIC,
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

    public boolean isFight() {
        return this == MULLIGAN || this == COMBAT;
    }

    boolean leadsTo(Phase next) {
        return switch (this) {
                    case STARTER_RELIC, SHOP -> next == MULLIGAN;
                    case MULLIGAN -> next == COMBAT;
                    case COMBAT -> next == CARD_REWARD || next == VICTORY;
                    case CARD_REWARD -> next == EVENT || next == REST_OR_SHOP || next == SUMMARY;
                    case EVENT -> next == EVENT_OUTCOME;
                    case EVENT_OUTCOME -> next == REST_OR_SHOP || next == SUMMARY;
                    case REST_OR_SHOP -> next == SUMMARY;
                    case SUMMARY -> next == SHOP || next == MULLIGAN;
                    case VICTORY -> next == CARD_REWARD;
                    case OVER -> false;
                }
                || (next == OVER && this != OVER);
    }
}
