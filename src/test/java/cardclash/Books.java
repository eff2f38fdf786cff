package cardclash;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;

/** The built-in modes, with all that a bot, the coach or the lab can ask of them. */
public final class Books {
    public static final ClassicStudyBook CLASSIC = new ClassicStudyBook(Classic.MODE);
    public static final ForgeStudyBook FORGE = new ForgeStudyBook(Forge.MODE);
    public static final AutoStudyBook AUTO = new AutoStudyBook(Auto.MODE);

    private Books() {}
}
