package cardclash.lab;

import cardclash.core.Mode;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What every command takes: the mode, and the form of its output. */
final class CommonOptions {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--mode", paramLabel = "M", description = "The game mode (default: ${DEFAULT-VALUE}).")
    String modeId = "classic";

    @Option(names = "--json", description = "Print one JSON document instead of tables.")
    boolean json;

    Mode<?> mode() {
        return Registry.MODES.get(modeId, command);
    }

    void print(JsonObject document, String text) {
        command.commandLine()
                .getOut()
                .println(
                        json
                                ? new GsonBuilder()
                                        .setPrettyPrinting()
                                        .disableHtmlEscaping()
                                        .create()
                                        .toJson(document)
                                : text);
    }

    void requireRange(String option, int value, int max) {
        if (value < 1 || value > max) {
            throw new CommandLine.ParameterException(
                    command.commandLine(), option + " must be from 1 to " + max + ", not " + value + ".");
        }
    }
}
