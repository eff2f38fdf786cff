package cardclash.lab;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;
import java.util.List;
import java.util.function.Function;

/** The things of one kind that an option can name. A new mode or bot is one more entry here. */
record Registry<T>(String what, List<T> entries, Function<T, String> naming) {
    static final Registry<StudyBook<?>> MODES = new Registry<>(
            "mode",
            List.of(new ClassicStudyBook(Classic.MODE), new ForgeStudyBook(Forge.MODE), new AutoStudyBook(Auto.MODE)),
            book -> book.mode().id());
    static final Registry<BotKind> BOTS = new Registry<>("bot", List.of(BotKind.values()), BotKind::id);

    List<String> names() {
        return entries.stream().map(naming).toList();
    }

    T get(String name) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw new BadArgument(Names.unknown(what, name, names()));
        }
        return entries.get(index);
    }
}
