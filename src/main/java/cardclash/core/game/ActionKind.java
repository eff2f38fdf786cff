package cardclash.core.game;

/** The part that an action plays in a run, which is all that a mode-blind bot needs to know of it. */
public enum ActionKind {
    /** Plays a card. */
    PLAY,
    END_TURN,
    /** Takes an option or adjusts something. */
    CHOICE,
    /** Leaves a screen on which choices could go on for ever. */
    PROCEED,
    /** For people only: undo, giving up, climbing on after a win. */
    ELECTIVE
}
