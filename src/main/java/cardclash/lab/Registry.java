package cardclash.lab;

import cardclash.auto.AutoPlaybook;
import cardclash.classic.ClassicPlaybook;
import cardclash.core.playbook.Playbook;
import cardclash.forge.ForgePlaybook;
import java.util.List;
import java.util.function.Function;

/** The things of one kind that an option can name. A new mode or bot is one more entry here. */
record Registry<T>(String what, List<T> entries, Function<T, String> naming) {
    static final Registry<Playbook<?>> MODES = new Registry<>(
            "mode",
            List.of(ClassicPlaybook.STANDARD, ForgePlaybook.STANDARD, AutoPlaybook.STANDARD),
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
