package cardclash.auto;

import cardclash.core.data.Identified;
import cardclash.core.old.Trigger;

/** What a power can wait for. Each is its owner's. */
enum Moment implements Trigger.Moment, Identified {
    START("start", "At battle start"),
    TURN("turn", "Each turn"),
    END("end", "At the end of your turn"),
    CARD("card", "Whenever you play a card"),
    HIT("hit", "Whenever you hit"),
    CRIT("crit", "Whenever you crit"),
    DODGE("dodge", "Whenever you dodge"),
    HURT("hurt", "Whenever you lose HP"),
    FOE_HURT("foe-hurt", "Whenever the enemy loses HP"),
    HEAL("heal", "Whenever you heal"),
    SHUFFLE("shuffle", "Whenever you shuffle"),
    TRASH("trash", "Whenever you trash a card");

    private final String id;
    private final String text;

    Moment(String id, String text) {
        this.id = id;
        this.text = text;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String text() {
        return text;
    }

    int bit() {
        return 1 << ordinal();
    }
}
