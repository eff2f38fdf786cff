package cardclash.lab.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report for the terminal. */
public final class TextReport {
    private static final String SHADES = "░▒▓█";

    private TextReport() {}

    public static String of(Map<String, Object> heading, Report report) {
        Columns facts = new Columns();
        heading.forEach((key, value) -> facts.row(Figures.label(key), Figures.of(value)));
        if (!report.facts().isEmpty()) {
            facts.row();
        }
        report.facts().forEach(fact -> facts.row(fact.label(), Figures.of(fact.value())));
        List<String> parts = new ArrayList<>(List.of(facts.toString()));
        for (Report.Table table : report.tables()) {
            parts.add(table.title() + "\n" + (table.rows().isEmpty() ? "(none)" : body(table)));
            if (table.chart() == Report.Chart.HEATMAP && !table.rows().isEmpty()) {
                parts.add(shaded(Grid.of(table)));
            }
        }
        List<String> notes = new ArrayList<>(report.notes());
        notes.add("Ranges in brackets are 95% intervals.");
        parts.add(String.join("\n", notes));
        return String.join("\n\n", parts);
    }

    private static String body(Report.Table table) {
        return switch (table.chart()) {
            case PROSE ->
                table.rows().stream().map(row -> row.get(0) + ": " + row.get(1)).collect(Collectors.joining("\n"));
            case FACES ->
                table.rows().stream()
                        .map(row -> row.get(0) + ": " + row.get(4) + " Worth " + Figures.of(row.get(5)) + ".")
                        .collect(Collectors.joining("\n"));
            default -> rows(table).toString();
        };
    }

    private static Columns rows(Report.Table table) {
        Columns columns =
                new Columns().row(table.columns().stream().map(Figures::label).toArray());
        table.rows().forEach(row -> columns.row(row.stream().map(Figures::of).toArray()));
        return columns;
    }

    private static String shaded(Grid grid) {
        Columns matrix = new Columns();
        List<Object> top = new ArrayList<>(List.of(""));
        top.addAll(grid.columns());
        matrix.row(top.toArray());
        for (String row : grid.rows()) {
            List<Object> cells = new ArrayList<>(List.of(row));
            grid.columns().forEach(column -> cells.add(shade(grid, grid.at(row, column))));
            matrix.row(cells.toArray());
        }
        return matrix + "\nDenser shading is a larger figure, and a dot an unclear one.";
    }

    private static String shade(Grid grid, @Nullable Estimate cell) {
        if (cell == null) {
            return "";
        }
        int level = Math.min(SHADES.length() - 1, (int) (Math.abs(grid.heat(cell)) * SHADES.length()));
        return Figures.unclear(cell) ? "." : SHADES.charAt(level) + Figures.point(cell, cell.value());
    }
}
