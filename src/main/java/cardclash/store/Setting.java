package cardclash.store;

import java.util.List;

/** Something that the player can choose. The first option is the default. */
public enum Setting {
    SOUND("sound", "on", "off"),
    VOLUME("volume", "medium", "low", "high"),
    VIBRATION("vibration", "on", "off"),
    MOTION("motion", "system", "full", "reduced"),
    SPEED("speed", "normal", "slow", "fast"),
    BACKDROP("backdrop", "moving", "still", "off"),
    SHORTCUTS("shortcuts", "on", "off"),
    BATTLE_SPEED("battle-speed", "1x", "2x", "4x");

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> options;

    Setting(String id, String... options) {
        this.id = id;
        this.options = List.of(options);
    }

    public String id() {
        return id;
    }

    public List<String> options() {
        return options;
    }
}
