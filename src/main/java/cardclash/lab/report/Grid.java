package cardclash.lab.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A heat map's rows as a matrix. Where each pair of one set of labels is given once, it is mirrored. */
record Grid(List<String> rows, List<String> columns, Map<List<String>, Estimate> cells, double peak) {
    static Grid of(Report.Table table) {
        Set<String> rows = new java.util.LinkedHashSet<>();
        Set<String> columns = new java.util.LinkedHashSet<>();
        Map<List<String>, Estimate> cells = new HashMap<>();
        for (List<Object> row : table.rows()) {
            List<String> place = List.of(row.get(0).toString(), row.get(1).toString());
            rows.add(place.get(0));
            columns.add(place.get(1));
            row.stream()
                    .filter(Estimate.class::isInstance)
                    .findFirst()
                    .ifPresent(cell -> cells.put(place, (Estimate) cell));
        }
        if (!java.util.Collections.disjoint(rows, columns)) {
            rows.addAll(columns);
            columns = rows;
            Map.copyOf(cells).forEach((place, cell) -> cells.putIfAbsent(List.of(place.get(1), place.get(0)), cell));
        }
        double peak = cells.values().stream()
                .filter(cell -> !Figures.unclear(cell))
                .mapToDouble(cell -> Math.abs(cell.value()))
                .max()
                .orElse(0);
        return new Grid(List.copyOf(rows), List.copyOf(columns), cells, peak);
    }

    @Nullable
    Estimate at(String row, String column) {
        return cells.get(List.of(row, column));
    }

    /** From -1 to 1; an unclear cell has none. */
    double heat(Estimate cell) {
        return peak == 0 || Figures.unclear(cell) ? 0 : cell.value() / peak;
    }
}
