package cardclash;

import cardclash.auto.Auto;
import cardclash.classic.Classic;
import cardclash.forge.Forge;

/** Each mode as today's built-in content makes it. */
public final class Modes {
    public static final Classic CLASSIC = Classic.RULEBOOK.mode(Classic.RULEBOOK.today());
    public static final Forge FORGE = Forge.RULEBOOK.mode(Forge.RULEBOOK.today());
    public static final Auto AUTO = Auto.RULEBOOK.mode(Auto.RULEBOOK.today());

    private Modes() {}
}
