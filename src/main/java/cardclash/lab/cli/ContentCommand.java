package cardclash.lab.cli;

import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.lab.report.Columns;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;

@CommandLine.Command(name = "content", description = "List a mode's cards, relics and enemies.")
final class ContentCommand implements Runnable {
    private static final List<String> ALWAYS_LISTED = List.of("cards", "relics", "enemies");

    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Option(names = "--fields", description = "List the numbers that --set can change instead.")
    boolean fields;

    @Override
    public void run() {
        if (fields) {
            listFields(options.subject());
        } else {
            listCatalogue(options.subject().book().mode());
        }
    }

    private void listFields(Subject<?> subject) {
        JsonObject values = new JsonObject();
        Columns table = new Columns();
        subject.fields().forEach((field, value) -> {
            values.addProperty(field, value);
            table.row(field, value);
        });
        JsonObject document = new JsonObject();
        document.addProperty("mode", subject.mode().id());
        document.add("fields", values);
        options.print(document, table.toString());
    }

    private void listCatalogue(Mode<?> mode) {
        Map<String, List<Listing>> groups = new LinkedHashMap<>();
        ALWAYS_LISTED.forEach(group -> groups.put(group, new ArrayList<>()));
        for (Listing listing : mode.catalogue()) {
            groups.computeIfAbsent(listing.group(), unused -> new ArrayList<>()).add(listing);
        }
        JsonObject document = new JsonObject();
        document.addProperty("mode", mode.id());
        List<String> tables = new ArrayList<>();
        groups.forEach((group, listings) -> {
            document.add(group, toJson(listings));
            if (!listings.isEmpty()) {
                tables.add(group + " (" + listings.size() + ")\n" + toTable(listings));
            }
        });
        options.print(document, String.join("\n\n", tables));
    }

    private static JsonArray toJson(List<Listing> listings) {
        JsonArray array = new JsonArray();
        for (Listing listing : listings) {
            JsonObject item = new JsonObject();
            item.addProperty("id", listing.id());
            item.addProperty("name", listing.name());
            item.addProperty("text", listing.text());
            listing.figures().forEach(figure -> item.addProperty(figure.name(), figure.value()));
            array.add(item);
        }
        return array;
    }

    private static Columns toTable(List<Listing> listings) {
        Columns table = new Columns();
        for (Listing listing : listings) {
            String figures = listing.figures().stream()
                    .map(figure -> figure.name() + " " + figure.value())
                    .collect(Collectors.joining(", "));
            table.row(listing.id(), listing.name(), figures, listing.text());
        }
        return table;
    }
}
