package cardclash.lab.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;

/** A report as the cache stores it. Unlike the JSON output, it keeps labels and each value's type. */
public final class ReportCodec {
    private static final Gson GSON =
            new GsonBuilder().serializeSpecialFloatingPointValues().create();

    private record Cell(String type, String json) {
        static Cell of(Object value) {
            return new Cell(value.getClass().getSimpleName(), GSON.toJson(value));
        }

        Object value() {
            Class<?> kind =
                    switch (type) {
                        case "Estimate" -> Estimate.class;
                        case "Long" -> Long.class;
                        case "Double" -> Double.class;
                        case "Boolean" -> Boolean.class;
                        default -> String.class;
                    };
            return GSON.fromJson(json, kind);
        }
    }

    private record StoredFact(String key, String label, Cell value) {}

    private record StoredTable(
            String key, String title, Report.Chart chart, List<String> columns, List<List<Cell>> rows) {}

    private record Stored(List<StoredFact> facts, List<StoredTable> tables, List<String> notes, boolean failed) {}

    private ReportCodec() {}

    public static String write(Report report) {
        return GSON.toJson(new Stored(
                report.facts().stream()
                        .map(fact -> new StoredFact(fact.key(), fact.label(), Cell.of(fact.value())))
                        .toList(),
                report.tables().stream().map(ReportCodec::stored).toList(),
                report.notes(),
                report.failed()));
    }

    private static StoredTable stored(Report.Table table) {
        return new StoredTable(
                table.key(),
                table.title(),
                table.chart(),
                table.columns(),
                table.rows().stream()
                        .map(row -> row.stream().map(Cell::of).toList())
                        .toList());
    }

    public static Report read(String text) {
        Stored stored = GSON.fromJson(text, Stored.class);
        Report report = new Report();
        stored.facts()
                .forEach(fact ->
                        report.fact(fact.key(), fact.label(), fact.value().value()));
        for (StoredTable saved : stored.tables()) {
            Report.Table table = report.table(
                    saved.key(), saved.title(), saved.chart(), saved.columns().toArray(String[]::new));
            saved.rows().forEach(row -> table.row(row.stream().map(Cell::value).toArray()));
        }
        stored.notes().forEach(report::note);
        return stored.failed() ? report.fail() : report;
    }
}
