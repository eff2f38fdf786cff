package cardclash.lab.cli;

import cardclash.core.pack.Schema;
import cardclash.lab.report.PackReference;
import com.google.gson.JsonObject;
import picocli.CommandLine;

@CommandLine.Command(name = "reference", description = "Print the keys and rule words of a mode's packs, as Markdown.")
final class ReferenceCommand implements Runnable {
    @CommandLine.Mixin
    CommonOptions options;

    @Override
    public void run() {
        Schema schema = options.subject().mode().rulebook().schema();
        String page = PackReference.of(schema);
        JsonObject document = new JsonObject();
        document.addProperty("mode", schema.mode());
        document.addProperty("markdown", page);
        options.print(document, page);
    }
}
