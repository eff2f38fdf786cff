package cardclash.forge;

import cardclash.core.data.Identified;

/** The states of a run. */
public enum Phase implements Identified {
    STARTER_RELIC("starter-relic"),
    MULLIGAN("mulligan"),
    COMBAT("battle"),
    CARD_REWARD("card-reward"),
    EVENT("event"),
    EVENT_OUTCOME("event-outcome"),
    REST_OR_SHOP("rest-or-shop"),
    SUMMARY("summary"),
    SHOP("shop"),
    VICTORY("victory"),
    OVER("over");

    private final String id;

    Phase(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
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
