package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;

import cardclash.web.coach.Findings;
import cardclash.web.dom.Dom;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The chance to win over a run, as an area chart with a dot on each costly decision. */
final class ChanceChart {
    private static final int LEFT = 38;
    private static final int TOP = 10;
    private static final int WIDTH = 290;
    private static final int HEIGHT = 130;

    private ChanceChart() {}

    static HTMLElement of(List<Findings.Chance> chances, List<Findings.Mistake> mistakes, String stageWord) {
        HTMLElement chart = attr(attr(svg("svg", "chance-chart"), "viewBox", "0 0 340 164"), "role", "img");
        int last = Math.max(1, chances.get(chances.size() - 1).move());
        for (int percent = 0; percent <= 100; percent += 50) {
            int y = y(percent);
            Dom.append(
                    chart,
                    attr(svg("path", "grid"), "d", "M" + LEFT + " " + y + "h" + WIDTH),
                    label(percent + "%", LEFT - 5, y + 4, "end"));
        }
        StringBuilder line = new StringBuilder();
        StringBuilder words = new StringBuilder("Estimated chance to win.");
        int stage = 0;
        for (Findings.Chance point : chances) {
            int x = LEFT + WIDTH * point.move() / last;
            line.append(line.length() == 0 ? "M" : "L").append(x).append(' ').append(y(point.percent()));
            if (point.stage() != stage) {
                stage = point.stage();
                chart.appendChild(label(String.valueOf(stage), x, TOP + HEIGHT + 16, "middle"));
                words.append(' ')
                        .append(stageWord)
                        .append(' ')
                        .append(stage)
                        .append(": ")
                        .append(point.percent())
                        .append("%.");
            }
        }
        Dom.append(
                chart,
                attr(svg("path", "area"), "d", line + "V" + y(0) + "H" + LEFT + "Z"),
                attr(svg("path", "line"), "d", line.toString()));
        for (int i = 0; i < mistakes.size(); i++) {
            int x = LEFT + WIDTH * mistakes.get(i).move() / last;
            Dom.append(
                    chart,
                    attr(svg("path", "mark"), "d", "M" + x + " " + (TOP + 14) + "V" + y(0)),
                    label("#" + (i + 1), x, TOP + 11, "middle"));
        }
        return attr(chart, "aria-label", words.toString());
    }

    private static int y(int percent) {
        return TOP + HEIGHT - percent * HEIGHT / 100;
    }

    private static HTMLElement label(String text, int x, int y, String anchor) {
        HTMLElement label = attr(
                attr(attr(svg("text", "label"), "x", String.valueOf(x)), "y", String.valueOf(y)),
                "text-anchor",
                anchor);
        label.setTextContent(text);
        return label;
    }

    private static HTMLElement svg(String tag, String css) {
        return attr(create(tag), "class", css);
    }

    @JSBody(params = "tag", script = "return document.createElementNS('http://www.w3.org/2000/svg', tag);")
    private static native HTMLElement create(String tag);
}
