package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.Contributions;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A bar for each card and relic, made of its damage, healing and armor. */
final class ContributionChart {
    private ContributionChart() {}

    static HTMLElement of(List<Contributions.Row> rows) {
        HTMLElement list = el("ol", "");
        for (Contributions.Row row : rows) {
            int longest = Math.max(1, rows.get(0).total());
            HTMLElement bar = el("span", "tally-bar");
            HTMLElement figures = el("span", "tally-figures");
            part(bar, figures, "damage", row.damage(), longest);
            part(bar, figures, "healing", row.healing(), longest);
            part(bar, figures, "armor", row.armor(), longest);
            HTMLElement name = el("span", "tally-name", row.source().title());
            if (row.plays() > 0) {
                name.appendChild(el("small", "", " ×" + row.plays()));
            }
            list.appendChild(el("li", "", art(row.source().art()), name, figures, bar));
        }
        HTMLElement chart = el(
                "div",
                "tally",
                el("h3", "eyebrow", "What did the work"),
                rows.isEmpty() ? el("p", "empty", "You played no cards.") : list);
        return attr(
                attr(attr(testId(chart, "chart"), "tabindex", "0"), "role", "group"),
                "aria-label",
                "What each card and relic did");
    }

    private static void part(HTMLElement bar, HTMLElement figures, String kind, int amount, int longest) {
        if (amount > 0) {
            HTMLElement length = el("i", "of-" + kind);
            length.getStyle().setProperty("width", Math.max(1, 100 * amount / longest) + "%");
            bar.appendChild(length);
            figures.appendChild(el("span", "of-" + kind, el("b", "", " " + amount), el("small", "", " " + kind)));
        }
    }
}
