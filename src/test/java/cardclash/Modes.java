package cardclash;

import cardclash.auto.Auto;
import cardclash.classic.Classic;
import cardclash.core.pack.PackStack;
import cardclash.forge.Forge;
import java.util.List;

/** Each mode as today's built-in content makes it. */
public final class Modes {
    public static final Classic CLASSIC = Classic.RULEBOOK.mode(Classic.RULEBOOK.today());
    public static final Forge FORGE = Forge.RULEBOOK.mode(Forge.RULEBOOK.today());
    /** The rules of the spec's worked examples, and of the release's saves. */
    public static final Forge FIRST_FORGE = Forge.RULEBOOK.mode(new PackStack(1, List.of()));

    public static final Auto AUTO = Auto.RULEBOOK.mode(Auto.RULEBOOK.today());

    public static final Auto FIRST_AUTO = Auto.RULEBOOK.mode(new PackStack(1, List.of()));

    private Modes() {}
}
