package cardclash.forge;

import cardclash.core.old.Trigger;

/** When a relic or zone can act. */
enum Moment implements Trigger.Moment {
    SET_UP("At the start of each combat"),
    TURN_START("At the start of your turn"),
    BEFORE_OVERLOAD("Each turn, before Static overloads"),
    THIRD_TYPE("When you play your third different type in a turn"),
    SEQUENCE_DONE("When you complete the sequence"),
    BURST("On a Forge Burst"),
    GLITCH_CREATED("Whenever a Glitch is created in combat"),
    EXHAUSTED("Whenever a card is exhausted"),
    ROUND_END("At round end"),
    TURN_END("At the end of your turn");

    static final int COUNT = values().length;

    private final String text;

    Moment(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
