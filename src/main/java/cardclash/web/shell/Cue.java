package cardclash.web.shell;

/** A moment of play to which the room reacts: in light, sound and touch. */
public enum Cue {
    DEAL(0, 0),
    HIT(0xFF8A3D, 10),
    HURT(0xFF3B5C, 35),
    BLOCK(0x4DA8FF, 8),
    HEAL(0x3DDC97, 0),
    POISON(0xA3E635, 0),
    POWER(0xB580FF, 0),
    VICTORY(0xFFD447, 45),
    DEFEAT(0x9F1239, 90);

    /** The backdrop's pulse, or 0 for none. */
    final int colour;

    final int vibrationMillis;

    Cue(int colour, int vibrationMillis) {
        this.colour = colour;
        this.vibrationMillis = vibrationMillis;
    }
}
