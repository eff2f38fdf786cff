package cardclash.web.review;

import static cardclash.web.dom.Dom.attr;

import cardclash.core.data.IntList;
import cardclash.web.coach.Findings;
import cardclash.web.dom.Dom;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The chance to win over a run, as an area chart with a numbered mark at each mistake. */
final class ChanceChart {
    /** The least share of the width between two labels of a row, which leaves room for large text on a narrow phone. */
    private static final int LABEL_GAP = 13;

    private static final int MARK_GAP = 7;

    private ChanceChart() {}

    /** The plot stretches to the chart's size, and the labels keep theirs. */
    static HTMLElement of(List<Findings.Chance> chances, List<Findings.Mistake> mistakes, String stageWord) {
        HTMLElement plot = attr(attr(svg("svg", ""), "viewBox", "0 0 1000 100"), "preserveAspectRatio", "none");
        HTMLElement chart = attr(Dom.append(svg("svg", "chance-chart"), plot), "role", "img");
        int last = Math.max(1, chances.get(chances.size() - 1).move());
        for (int percent = 0; percent <= 100; percent += 50) {
            plot.appendChild(path("grid", "M0 " + percent + "h1000"));
            chart.appendChild(label(percent + "%", "side-label", 0, 100 - percent));
        }
        StringBuilder line = new StringBuilder();
        StringBuilder words = new StringBuilder("Estimated chance to win.");
        int stage = 0;
        int labelled = -LABEL_GAP;
        for (Findings.Chance point : chances) {
            int x = 1000 * point.move() / last;
            line.append(line.length() == 0 ? "M" : "L").append(x + " " + (100 - point.percent()));
            if (point.stage() != stage) {
                stage = point.stage();
                words.append(" " + stageWord + " " + stage + ": " + point.percent() + "%.");
                if (x / 10 - labelled >= LABEL_GAP) {
                    labelled = x / 10;
                    chart.appendChild(label(String.valueOf(stage), "foot-label", labelled, 100));
                }
            }
        }
        Dom.append(
                plot,
                path("area", line + "V100H" + 1000 * chances.get(0).move() / last + "Z"),
                path("line", line.toString()));
        // The costlier of two close mistakes gets the label.

        IntList taken = new IntList();
        for (int i = 0; i < mistakes.size(); i++) {
            int x = 1000 * mistakes.get(i).note().move() / last;
            int place = Math.max(MARK_GAP / 2, x / 10);
            boolean free = x <= 1000;
            for (int other = 0; other < taken.size(); other++) {
                free &= Math.abs(taken.get(other) - place) >= MARK_GAP;
            }
            if (x <= 1000) {
                plot.appendChild(path("mark", "M" + x + " 0V100"));
            }
            if (free) {
                taken.add(place);
                chart.appendChild(label(String.valueOf(i + 1), "head-label", place, 0));
            }
        }
        return attr(chart, "aria-label", words.toString());
    }

    private static HTMLElement path(String css, String route) {
        return attr(svg("path", css), "d", route);
    }

    /** Its place is in percent of the plot. */
    private static HTMLElement label(String text, String css, int x, int y) {
        HTMLElement label = attr(attr(svg("text", "label " + css), "x", x + "%"), "y", y + "%");
        label.setTextContent(text);
        return label;
    }

    private static HTMLElement svg(String tag, String css) {
        return attr(create(tag), "class", css);
    }

    @JSBody(params = "tag", script = "return document.createElementNS('http://www.w3.org/2000/svg', tag);")
    private static native HTMLElement create(String tag);
}
