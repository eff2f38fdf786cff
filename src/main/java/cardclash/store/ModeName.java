package cardclash.store;

import cardclash.core.Identified;
import java.util.List;

/** A mode as storage and the title screen know it, without its rules. */
public record ModeName(String id, String name, String stage) implements Identified {
    public static final ModeName CLASSIC = new ModeName("classic", "Classic", "Battle");
    public static final List<ModeName> ALL = List.of(CLASSIC);
}
