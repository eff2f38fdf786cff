package cardclash.lab.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table drawn as inline SVG. */
record Charts(Markup out, Report.Table table) {
    private static final int WIDTH = 880;
    private static final int LETTER = 7;
    private static final int SERIES_COLOURS = 4;

    /** Draws the table's chart, and tells whether there was one. */
    boolean draw() {
        List<Integer> figures = IntStream.range(0, table.columns().size())
                .filter(column -> !figures(column).isEmpty())
                .boxed()
                .toList();
        if (figures.isEmpty()) {
            return false;
        }
        switch (table.chart()) {
            case BARS -> bars(figures.get(0));
            case CURVE ->
                curves(figures.stream()
                        .filter(column -> column.equals(figures.get(0)) || (isRate(column) && isRate(figures.get(0))))
                        .toList());
            case HEATMAP -> heat(Grid.of(table));
            default -> {
                return false;
            }
        }
        out.add("</svg></div>");
        return true;
    }

    private boolean isRate(int column) {
        return figures(column).get(0).percent() && !figures(column).get(0).difference();
    }

    private List<Estimate> figures(int column) {
        return table.rows().stream()
                .map(row -> figure(row, column))
                .filter(java.util.Objects::nonNull)
                .toList();
    }

    private static @Nullable Estimate figure(List<Object> row, int column) {
        return row.get(column) instanceof Estimate estimate && !Figures.empty(estimate) ? estimate : null;
    }

    private static int room(List<?> labels) {
        return 16
                + LETTER
                        * labels.stream()
                                .mapToInt(label -> label.toString().length())
                                .max()
                                .orElse(0);
    }

    private void open(int width, int height) {
        out.add(
                "<div class=scroll tabindex=0><svg role=img aria-label=\"{}\" viewBox=\"0 0 {} {}\" style=\"max-width:{}px;min-width:{}px\">",
                table.title(),
                width,
                height,
                width,
                width * 3 / 4);
    }

    private void bars(int column) {
        Axis axis = Axis.over(figures(column));
        int left = room(table.rows().stream().map(row -> row.get(0)).toList());
        int span = Math.max(300, WIDTH - left - 90);
        int top = 44;
        int pitch = 22;
        int bottom = top + pitch * table.rows().size();
        open(left + span + 90, bottom + 6);
        out.add(
                "<text class=soft x={} y=12>{}</text>",
                left,
                Figures.label(table.columns().get(column)));
        for (int tick = 0; tick <= axis.steps(); tick++) {
            double x = left + (double) span * tick / axis.steps();
            out.add(
                    "<path class=grid d=\"M{} {}V{}\"/><text class=\"soft mid\" x={} y={}>{}</text>",
                    x,
                    top - 4,
                    bottom,
                    x,
                    top - 10,
                    axis.label(tick));
        }
        int y = top + pitch / 2;
        for (List<Object> row : table.rows()) {
            out.add("<text class=end x={} y={}>{}</text>", left - 10, y + 4, row.get(0));
            Estimate figure = figure(row, column);
            if (figure != null) {
                double x = left + span * axis.place(figure.value());
                double base = left + span * axis.place(0);
                double low = left + span * axis.place(figure.low());
                double high = left + span * axis.place(figure.high());
                out.add(
                                "<g class={}><path class={} d=\"M{} {}H{}\"/>",
                                Figures.unclear(figure) ? "flat" : figure.value() < 0 ? "cold" : "s0",
                                // A bar that does not start at zero would mislead, so a thin guide stands in.
                                axis.from() <= 0 ? "stem" : "guide",
                                base,
                                y,
                                x)
                        .add(
                                "<path class=line d=\"M{} {}v8m0-4H{}m0-4v8\"/><circle cx={} cy={} r=4 /></g>",
                                low,
                                y - 4,
                                high,
                                x,
                                y)
                        .add(
                                "<text class=\"soft end\" x={} y={}>{}</text>",
                                left + span + 84,
                                y + 4,
                                Figures.headline(figure));
            }
            y += pitch;
        }
    }

    private void curves(List<Integer> columns) {
        Axis axis = Axis.over(
                columns.stream().flatMap(column -> figures(column).stream()).toList());
        int left = 56;
        int top = 36;
        int height = 240;
        double pitch = (WIDTH - left - 10.0) / table.rows().size();
        open(WIDTH, top + height + 46);
        for (int tick = 0; tick <= axis.steps(); tick++) {
            double y = top + height - (double) height * tick / axis.steps();
            out.add(
                    "<path class=grid d=\"M{} {}H{}\"/><text class=\"soft end\" x={} y={}>{}</text>",
                    left,
                    y,
                    WIDTH - 10,
                    left - 8,
                    y + 4,
                    axis.label(tick));
        }
        int labelEvery = (int)
                Math.ceil(room(table.rows().stream().map(row -> row.get(0)).toList()) / pitch);
        for (int i = 0; i < table.rows().size(); i += labelEvery) {
            out.add(
                    "<text class=mid x={} y={}>{}</text>",
                    left + pitch * (i + 0.5),
                    top + height + 20,
                    table.rows().get(i).get(0));
        }
        out.add(
                "<text class=\"soft mid\" x={} y={}>{}</text>",
                (WIDTH + left) / 2,
                top + height + 40,
                Figures.label(table.columns().get(0)));
        int legend = left;
        for (int column : columns) {
            String name = Figures.label(table.columns().get(column));
            out.add(
                    "<g class=s{}><circle cx={} cy=10 r=4 /><text x={} y=14>{}</text>",
                    columns.indexOf(column) % SERIES_COLOURS,
                    legend + 4,
                    legend + 14,
                    name);
            legend += room(List.of(name)) + 20;
            Markup line = new Markup();
            Markup upper = new Markup();
            String lower = "";
            for (int i = 0; i < table.rows().size(); i++) {
                Estimate figure = figure(table.rows().get(i), column);
                if (figure == null) {
                    continue;
                }
                double x = left + pitch * (i + 0.5);
                double y = top + height * (1 - axis.place(figure.value()));
                line.add("{},{} ", x, y);
                upper.add("{},{} ", x, top + height * (1 - axis.place(figure.high())));
                lower = new Markup().add("{},{} ", x, top + height * (1 - axis.place(figure.low()))) + lower;
                out.add("<circle cx={} cy={} r=4 />", x, y);
            }
            out.add(
                    "<polygon class=band points=\"{}{}\"/><polyline class=line points=\"{}\"/></g>",
                    upper,
                    lower,
                    line);
        }
    }

    private void heat(Grid grid) {
        int left = room(grid.rows());
        int top = room(grid.columns()) * 3 / 4 + 10;
        int wide =
                Math.max(46, Math.min(80, (WIDTH - left - top) / grid.columns().size()));
        int tall = 32;
        int bottom = top + tall * grid.rows().size();
        open(Math.max(480, left + wide * grid.columns().size() + top), bottom + 28);
        for (int column = 0; column < grid.columns().size(); column++) {
            out.add(
                    "<text transform=\"translate({} {}) rotate(-45)\">{}</text>",
                    left + wide * column + wide / 2,
                    top - 8,
                    grid.columns().get(column));
        }
        for (int row = 0; row < grid.rows().size(); row++) {
            int y = top + tall * row;
            out.add(
                    "<text class=end x={} y={}>{}</text>",
                    left - 10,
                    y + 20,
                    grid.rows().get(row));
            for (int column = 0; column < grid.columns().size(); column++) {
                Estimate cell = grid.at(grid.rows().get(row), grid.columns().get(column));
                if (cell == null) {
                    continue;
                }
                double heat = grid.heat(cell);
                int x = left + wide * column;
                out.add(
                                "<rect class={} x={} y={} width={} height={} rx=4 style=\"fill-opacity:{}%\"/>",
                                heat == 0 ? "flat" : heat > 0 ? "hot" : "cold",
                                x + 1,
                                y + 1,
                                wide - 2,
                                tall - 2,
                                14 + 56 * Math.abs(heat))
                        .add(
                                "<text class=mid x={} y={}>{}</text>",
                                x + wide / 2,
                                y + 20,
                                Figures.unclear(cell) ? "·" : Figures.point(cell, cell.value()));
            }
        }
        out.add("<text class=soft x=0 y={}>Orange is above zero and blue below; a dot is unclear.</text>", bottom + 22);
    }
}
