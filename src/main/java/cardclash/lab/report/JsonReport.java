package cardclash.lab.report;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;

/** A report for scripts. An estimate "x" is the plain numbers x, xLow and xHigh, and a difference adds xClear. */
public final class JsonReport {
    private static final Gson GSON = new Gson();

    private JsonReport() {}

    public static JsonObject of(Map<String, Object> heading, Report report) {
        JsonObject document = new JsonObject();
        heading.forEach((key, value) -> put(document, key, value));
        report.facts().forEach(fact -> put(document, fact.key(), fact.value()));
        for (Report.Table table : report.tables()) {
            JsonArray rows = new JsonArray();
            for (List<Object> cells : table.rows()) {
                JsonObject row = new JsonObject();
                for (int i = 0; i < cells.size(); i++) {
                    put(row, table.columns().get(i), cells.get(i));
                }
                rows.add(row);
            }
            document.add(table.key(), rows);
        }
        put(document, "notes", report.notes());
        put(document, "failed", report.failed());
        return document;
    }

    private static void put(JsonObject into, String key, Object value) {
        if (value instanceof Estimate estimate) {
            put(into, key, Figures.empty(estimate) ? Double.NaN : estimate.value());
            put(into, key + "Low", estimate.low());
            put(into, key + "High", estimate.high());
            if (estimate.difference()) {
                put(into, key + "Clear", estimate.clear());
            }
        } else {
            into.add(key, GSON.toJsonTree(value instanceof Double number && !Double.isFinite(number) ? null : value));
        }
    }
}
