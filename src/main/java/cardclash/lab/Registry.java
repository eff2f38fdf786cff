package cardclash.lab;

import cardclash.auto.Auto;
import cardclash.classic.Classic;
import cardclash.core.Mode;
import cardclash.forge.Forge;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The things of one kind that an option can name. A new mode or bot is one more entry here. */
record Registry<T>(String what, List<T> entries, Function<T, String> naming) {
    static final Registry<Mode<?>> MODES =
            new Registry<>("mode", List.of(Classic.MODE, Forge.MODE, Auto.MODE), Mode::id);
    static final Registry<BotKind> BOTS = new Registry<>("bot", List.of(BotKind.values()), BotKind::id);

    List<String> names() {
        return entries.stream().map(naming).toList();
    }

    T get(String name, CommandSpec command) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw new ParameterException(command.commandLine(), Names.unknown(what, name, names()));
        }
        return entries.get(index);
    }
}
