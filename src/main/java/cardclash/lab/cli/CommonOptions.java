package cardclash.lab.cli;

import cardclash.core.playbook.StudyBook;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What every command takes: the mode, and the form of its output. */
final class CommonOptions {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--mode", paramLabel = "M", description = Registry.MODE_IDS + " (default: ${DEFAULT-VALUE}).")
    String modeId = Registry.MODES.names().get(0);

    @Option(names = "--json", description = "Print one JSON document instead of tables.")
    boolean json;

    LabMode<?> mode() {
        return Registry.MODES.get(modeId);
    }

    StudyBook<?> book() {
        return mode().book();
    }

    void print(JsonObject document, String text) {
        command.commandLine()
                .getOut()
                .println(
                        json
                                ? new GsonBuilder()
                                        .setPrettyPrinting()
                                        .serializeNulls()
                                        .disableHtmlEscaping()
                                        .create()
                                        .toJson(document)
                                : text);
    }
}
