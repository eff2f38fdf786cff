package cardclash.lab.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What an analysis found, before it is laid out as text, JSON or HTML. */
public final class Report {
    /**
     * How the HTML report draws a table. Bars and curves take the first column as labels and the first column of
     * estimates as values; a heat map takes rows of two labels and an estimate; checks have a "verdict" column. Prose has a topic and a sentence; faces have a name, art, cost, kind, text, worth and replay.
     */
    public enum Chart {
        NONE,
        BARS,
        CURVE,
        HEATMAP,
        CHECKS,
        PROSE,
        FACES
    }

    public record Fact(String key, String label, Object value) {}

    /** {@code columns} are camelCase keys. */
    public record Table(String key, String title, Chart chart, List<String> columns, List<List<Object>> rows) {
        public Table row(Object... cells) {
            if (cells.length != columns.size()) {
                throw new IllegalArgumentException(
                        key + " has the columns " + columns + ", but got " + Arrays.toString(cells));
            }
            rows.add(Arrays.stream(cells).map(Report::plain).toList());
            return this;
        }
    }

    private final List<Fact> facts = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private boolean failed;

    /** The value is a number, a string, a boolean or an {@link Estimate}; so is a table's cell. */
    public Report fact(String key, String label, Object value) {
        facts.add(new Fact(key, label, plain(value)));
        return this;
    }

    public Table table(String key, String title, Chart chart, String... columns) {
        Table table = new Table(key, title, chart, List.of(columns), new ArrayList<>());
        tables.add(table);
        return table;
    }

    /** Moves one of the tables to the top. */
    public void lead(Table table) {
        tables.remove(table);
        tables.add(0, table);
    }

    public Report note(String sentence) {
        notes.add(sentence);
        return this;
    }

    /** Makes the command exit with code 1. */
    public Report fail() {
        failed = true;
        return this;
    }

    public List<Fact> facts() {
        return Collections.unmodifiableList(facts);
    }

    public List<Table> tables() {
        return Collections.unmodifiableList(tables);
    }

    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    public boolean failed() {
        return failed;
    }

    private static Object plain(Object value) {
        if (value instanceof Integer whole) {
            return whole.longValue();
        }
        boolean known = value instanceof Long
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof Estimate;
        return known ? value : value.toString();
    }
}
