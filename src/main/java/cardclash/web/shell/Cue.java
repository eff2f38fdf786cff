package cardclash.web.shell;

/** A moment of play to which the room reacts. */
public enum Cue {
    HIT(0xFF8A3D),
    HURT(0xFF3B5C),
    BLOCK(0x4DA8FF),
    HEAL(0x3DDC97),
    POISON(0xA3E635),
    POWER(0xB580FF),
    VICTORY(0xFFD447),
    DEFEAT(0x9F1239);

    final int colour;

    Cue(int colour) {
        this.colour = colour;
    }
}
