package cardclash.lab.report;

import cardclash.core.data.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a report's ids into names and rules, for a reader. Scripts get the ids, with the table of {@link #NAMES}. */
public final class Legible {
    public static final String NAMES = "names";
    public static final String JOINT = " + ";
    private static final List<String> ITEM_COLUMNS =
            List.of("item", "first", "second", "cards", "members", "raised", "lowered", "listed");
    private static final List<String> OWN_COLUMNS = List.of("enemy", "hero");

    /** Rows of id, kind, name and text. */
    private final List<List<Object>> names;

    private final Set<List<Object>> explained = new HashSet<>();

    private Legible(List<List<Object>> names) {
        this.names = names;
    }

    /** Whether a column holds the ids of a kind of entry. */
    public static boolean holds(String column, String kind) {
        return OWN_COLUMNS.contains(kind) ? column.equals(kind) : ITEM_COLUMNS.contains(column);
    }

    public static Report of(Report report) {
        Legible readable = new Legible(report.tables().stream()
                .filter(table -> table.key().equals(NAMES))
                .flatMap(table -> table.rows().stream())
                .toList());
        Report plain = new Report();
        report.facts().forEach(fact -> plain.fact(fact.key(), fact.label(), fact.value()));
        report.tables().stream()
                .filter(table -> !table.key().equals(NAMES))
                .forEach(table -> readable.copy(table, plain));
        List<List<Object>> rest = readable.names.stream()
                .filter(name -> !readable.explained.contains(name))
                .toList();
        if (!rest.isEmpty()) {
            Report.Table legend = plain.table(NAMES, "What they do", Report.Chart.NONE, "name", "id", "text");
            rest.forEach(name -> legend.row(name.get(2), name.get(0), name.get(3)));
        }
        report.notes().forEach(plain::note);
        return plain;
    }

    /** A table with a row for each entry gains a column of their rules. */
    private void copy(Report.Table table, Report into) {
        List<String> columns = table.columns();
        boolean each = columns.get(0).equals("item") || OWN_COLUMNS.contains(columns.get(0));
        Report.Table copy = into.table(
                table.key(),
                table.title(),
                table.chart(),
                (each ? Lists.plus(columns, "text") : columns).toArray(String[]::new));
        for (List<Object> row : table.rows()) {
            List<Object> cells = new ArrayList<>();
            Object kind = columns.contains("kind") ? row.get(columns.indexOf("kind")) : "";
            for (int i = 0; i < row.size(); i++) {
                String column = columns.get(i);
                cells.add(
                        row.get(i) instanceof String ids
                                ? Arrays.stream(ids.split(Pattern.quote(JOINT), -1))
                                        .map(id -> find(column, id, kind)
                                                .map(name -> name.get(2).toString())
                                                .orElse(id))
                                        .collect(Collectors.joining(JOINT))
                                : row.get(i));
            }
            if (each) {
                Optional<List<Object>> name = find(columns.get(0), row.get(0), kind);
                name.ifPresent(explained::add);
                cells.add(name.map(found -> found.get(3)).orElse(""));
            }
            copy.row(cells.toArray());
        }
    }

    /** A card and a relic may share an id, so a row's own kind comes first. */
    private Optional<List<Object>> find(String column, Object id, Object kind) {
        return names.stream()
                .filter(name ->
                        name.get(0).equals(id) && holds(column, name.get(1).toString()))
                .min(Comparator.comparing(name -> !name.get(1).equals(kind)));
    }
}
