package cardclash;

import cardclash.auto.AutoStudyBook;
import cardclash.bots.value.Evaluation;
import cardclash.classic.ClassicStudyBook;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.ForgeStudyBook;
import cardclash.lab.cli.Registry;
import cardclash.store.ModeCache;
import cardclash.store.RunFormat;
import java.util.List;
import java.util.Map;

/** The built-in modes, with all that a bot, the coach or the lab can ask of them. */
public final class Books {
    public static final ClassicStudyBook CLASSIC = new ClassicStudyBook(Modes.CLASSIC);
    public static final ForgeStudyBook FORGE = new ForgeStudyBook(Modes.FORGE);
    public static final ForgeStudyBook FIRST_FORGE = new ForgeStudyBook(Modes.FIRST_FORGE);
    public static final AutoStudyBook AUTO = new AutoStudyBook(Modes.AUTO);

    public static final AutoStudyBook FIRST_AUTO = new AutoStudyBook(Modes.FIRST_AUTO);
    public static final List<String> IDS = Registry.MODES.names();

    private Books() {}

    public static Rulebook<?> rulebook(String mode) {
        return Registry.MODES.get(mode).rulebook();
    }

    public static StudyBook<?> of(String mode, PackStack packs) {
        return Registry.MODES.get(mode).books().apply(packs);
    }

    @SuppressWarnings("unchecked")
    public static <G extends Game<G>> RunFormat<G> format(Mode<G> mode) {
        return new RunFormat<>(new ModeCache<>((Rulebook<Mode<G>>) rulebook(mode.id())));
    }

    /** What {@code --set} can change. */
    public static Map<String, Integer> numbers(StudyBook<?> book) {
        return tunables(book).values();
    }

    public static <B extends StudyBook<?>> B with(B book, String field, int value) {
        return with(book, Map.of(field, value));
    }

    /** What {@code --set} makes of a book. */
    @SuppressWarnings("unchecked")
    public static <B extends StudyBook<?>> B with(B book, Map<String, Integer> changes) {
        return (B) of(
                book.mode().id(),
                book.mode().ruleset().packs().plus(tunables(book).pack("set", changes)));
    }

    private static Tunables tunables(StudyBook<?> book) {
        return new Tunables(
                rulebook(book.mode().id()).catalog(book.mode().ruleset().packs()));
    }

    private static final Map<StudyBook<?>, Evaluation<?>> EVALUATIONS = new java.util.concurrent.ConcurrentHashMap<>();

    @SuppressWarnings("unchecked")
    public static <G extends Game<G>> Evaluation<G> evaluation(StudyBook<G> book) {
        return (Evaluation<G>) EVALUATIONS.computeIfAbsent(book, unused -> Evaluation.shipped(book));
    }
}
