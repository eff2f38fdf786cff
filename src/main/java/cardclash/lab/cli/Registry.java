package cardclash.lab.cli;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.analysis.Targets;
import java.util.List;
import java.util.function.Function;

/** The things of one kind that an option can name. A new mode or bot is one more entry here. */
public record Registry<T>(String what, List<T> entries, Function<T, String> naming) {
    /** The first is the default. */
    public static final Registry<LabMode<?>> MODES = new Registry<>(
            "mode",
            List.of(
                    LabMode.of(
                            Classic.RULEBOOK,
                            ClassicStudyBook::new,
                            new Pace(0.01, 0.75, 13, 0.12, 20, 30, 0.2),
                            Targets.usual(0)),
                    LabMode.of(
                            Forge.RULEBOOK,
                            ForgeStudyBook::new,
                            new Pace(0.15, 300, 550, 5.5, 500, 70_000, 0.2),
                            Targets.climb(6)),
                    LabMode.of(
                            Auto.RULEBOOK,
                            AutoStudyBook::new,
                            new Pace(0.12, 9, 90, 3, 100, 5600, 1.5),
                            Targets.banded(4))),
            LabMode::id);

    /** For the help, which needs a constant. */
    static final String MODE_IDS = "classic, forge or auto";

    static final Registry<BotKind> BOTS = new Registry<>("bot", List.of(BotKind.values()), BotKind::id);

    public List<String> names() {
        return entries.stream().map(naming).toList();
    }

    public T get(String name) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw new BadArgument(Typos.unknown(what, name, names()));
        }
        return entries.get(index);
    }
}
