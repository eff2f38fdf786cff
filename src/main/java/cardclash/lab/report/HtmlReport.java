package cardclash.lab.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A report as one page that loads nothing and runs no script. */
public final class HtmlReport {
    private final Markup out = new Markup();

    private final String site;

    private HtmlReport(String site) {
        this.site = site;
    }

    /** {@code site} is the game's address, which replay links lead to. */
    public static String of(Map<String, Object> heading, String summary, Report report, String site) {
        HtmlReport page = new HtmlReport(site);
        page.header(heading, summary);
        page.facts(report.facts());
        report.tables().forEach(page::section);
        page.out.add("<footer>");
        report.notes().forEach(note -> page.out.add("<p>{}</p>", note));
        return page.out
                .add("<p>Ranges, error bars and bands are 95% intervals.</p></footer></main></html>\n")
                .toString();
    }

    private void header(Map<String, Object> heading, String summary) {
        String name = Figures.label(String.valueOf(heading.get("analysis")));
        out.add(
                        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width,initial-scale=1\">")
                .add("<title>{}, {} · Card Clash Balance Lab</title>", name, String.valueOf(heading.get("mode")))
                .add("<style>" + style() + "</style>")
                .add("<main><header><p class=brand>Card Clash Balance Lab</p><h1>{}</h1><p>{}</p><ul>", name, summary);
        heading.forEach((key, value) -> {
            if (!key.equals("analysis")) {
                out.add("<li>{} <b>{}</b></li>", Figures.label(key), Figures.of(value));
            }
        });
        out.add("</ul></header>");
    }

    private void facts(List<Report.Fact> facts) {
        out.add("<dl>");
        for (Report.Fact fact : facts) {
            out.add("<div><dt>{}</dt><dd>", fact.label());
            value(fact.value());
            out.add("</dd></div>");
        }
        out.add("</dl>");
    }

    private void section(Report.Table table) {
        out.add("\n<section><h2>{}</h2>", table.title());
        if (table.rows().isEmpty()) {
            out.add("<p>None.</p>");
        } else if (table.chart() == Report.Chart.PROSE) {
            table.rows().forEach(row -> out.add("<p class=prose><b>{}</b> {}</p>", row.get(0), row.get(1)));
        } else if (table.chart() == Report.Chart.FACES) {
            out.add("<div class=faces>");
            table.rows().forEach(this::face);
            out.add("</div>");
        } else if (new Charts(out, table).draw()) {
            out.add("<details><summary>All figures</summary>");
            rows(table);
            out.add("</details>");
        } else {
            rows(table);
        }
        out.add("</section>");
    }

    private void face(List<Object> row) {
        out.add(
                "<figure><div class=face><i>{}</i><b>{}</b><small>{}</small><span>{}</span><p>{}</p></div><figcaption>Worth ",
                row.get(2),
                row.get(0),
                row.get(3),
                row.get(1),
                row.get(4));
        value(row.get(5));
        if (!row.get(6).toString().isEmpty()) {
            out.add("<a href=\"{}{}\">Watch it played</a>", site, row.get(6));
        }
        out.add("</figcaption></figure>");
    }

    private void rows(Report.Table table) {
        int verdict = table.chart() == Report.Chart.CHECKS ? table.columns().indexOf("verdict") : -1;
        out.add("<div class=scroll tabindex=0><table><tr>");
        table.columns().forEach(column -> out.add("<th scope=col>{}</th>", Figures.label(column)));
        for (List<Object> row : table.rows()) {
            out.add("</tr><tr>");
            for (int i = 0; i < row.size(); i++) {
                out.add("<td>");
                if (i == verdict) {
                    out.add(
                            "<span class=\"verdict {}\">{}</span>",
                            row.get(i).toString().toLowerCase(Locale.ROOT),
                            row.get(i));
                } else {
                    value(row.get(i));
                }
                out.add("</td>");
            }
        }
        out.add("</tr></table></div>");
    }

    private void value(Object value) {
        if (value instanceof Estimate estimate && !Figures.count(estimate)) {
            out.add("{} <small>{}</small>", Figures.headline(estimate), Figures.interval(estimate));
        } else {
            out.add("{}", Figures.of(value));
        }
    }

    private static String style() {
        try (InputStream css = java.util.Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
