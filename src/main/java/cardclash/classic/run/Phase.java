package cardclash.classic.run;

import cardclash.core.data.Identified;

/** The states of a Classic run. */
public enum Phase implements Identified {
    BATTLE("battle"),
    REWARD("reward"),
    /** A champion's reward is taken. The player may keep climbing. */
    COMPLETE("complete"),
    LOST("lost");

    private final String id;

    Phase(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    public boolean leadsTo(Phase next) {
        return switch (this) {
            case BATTLE -> next == REWARD || next == LOST;
            case REWARD -> next == BATTLE || next == COMPLETE;
            case COMPLETE -> next == BATTLE;
            case LOST -> false;
        };
    }
}
