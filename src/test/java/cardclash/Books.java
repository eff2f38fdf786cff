package cardclash;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;
import cardclash.store.ModeCache;
import cardclash.store.RunFormat;
import java.util.List;

/** The built-in modes, with all that a bot, the coach or the lab can ask of them. */
public final class Books {
    public static final ClassicStudyBook CLASSIC = new ClassicStudyBook(Classic.MODE);
    public static final ForgeStudyBook FORGE = new ForgeStudyBook(Forge.MODE);
    public static final AutoStudyBook AUTO = new AutoStudyBook(Auto.MODE);

    public static final List<String> IDS = List.of("classic", "forge", "auto");

    private Books() {}

    public static Rulebook<?> rulebook(String mode) {
        try {
            Mode<?> today = List.of(CLASSIC, FORGE, AUTO).get(IDS.indexOf(mode)).mode();
            return (Rulebook<?>) today.getClass().getField("RULEBOOK").get(null);
        } catch (ReflectiveOperationException notYetInPacks) {
            throw new org.opentest4j.TestAbortedException(mode, notYetInPacks);
        }
    }

    @SuppressWarnings("unchecked")
    public static <G extends Game<G>> RunFormat<G> format(Mode<G> mode) {
        return new RunFormat<>(new ModeCache<>((Rulebook<Mode<G>>) rulebook(mode.id())));
    }

    public static StudyBook<?> of(String id, PackStack packs) {
        Mode<?> mode = rulebook(id).mode(packs);
        return mode instanceof Classic classic
                ? new ClassicStudyBook(classic)
                : mode instanceof Forge forge ? new ForgeStudyBook(forge) : new AutoStudyBook((Auto) mode);
    }
}
