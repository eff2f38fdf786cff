package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Identified;
import java.util.List;
import java.util.Objects;

/** A mode as storage and the title screen know it, without its rules. The page's modes are registered here. */
public record ModeName(String id, String name, String stage, String art, String tagline) implements Identified {
    public static final ModeName CLASSIC = new ModeName("classic", "Classic", "Battle", "⚔️", "Five quick battles");
    public static final ModeName FORGE = new ModeName("forge", "Signal Forge", "Floor", "📡", "A deep 15-floor climb");
    public static final ModeName AUTO = new ModeName("auto", "Auto Battler", "Fight", "🦖", "Draft, then watch");
    public static final List<ModeName> ALL = List.of(CLASSIC, FORGE, AUTO);

    public static ModeName of(String id) {
        return Objects.requireNonNull(Identified.find(ALL, id));
    }

    /** The mode of a code that starts with this letter. {@code what} names the code if there is none. */
    public static ModeName withInitial(char initial, String what) {
        for (ModeName mode : ALL) {
            if (mode.id.charAt(0) == initial) {
                return mode;
            }
        }
        throw new DataException("This " + what + " is from a mode that this game does not have.");
    }

    /** The mode that opens when the address names none. */
    public static ModeName frontDoor() {
        return ALL.get(0);
    }

    public boolean is(ModeName other) {
        return id.equals(other.id);
    }
}
