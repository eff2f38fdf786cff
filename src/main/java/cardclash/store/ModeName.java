package cardclash.store;

import cardclash.core.data.Identified;
import java.util.List;

/** A mode as storage and the title screen know it, without its rules. */
public record ModeName(String id, String name, String stage, String art, String tagline) implements Identified {
    public static final ModeName CLASSIC = new ModeName("classic", "Classic", "Battle", "⚔️", "Five quick battles");
    public static final ModeName FORGE = new ModeName("forge", "Signal Forge", "Floor", "📡", "A deep 15-floor climb");
    public static final ModeName AUTO = new ModeName("auto", "Auto Battler", "Fight", "🦖", "Draft, then watch");
    public static final List<ModeName> ALL = List.of(CLASSIC, FORGE, AUTO);
}
