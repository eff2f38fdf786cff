package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Contributions;
import cardclash.web.dom.Dom;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** For both sides, a bar for each card and relic, made of its damage, healing and armor. */
final class ContributionChart {
    private ContributionChart() {}

    static HTMLElement of(BattleRecording recording, HTMLElement relics) {
        List<Contributions.Row> own = recording.own.rows();
        List<Contributions.Row> foes = recording.foes.rows();
        int longest = Math.max(
                1,
                Math.max(
                        own.isEmpty() ? 0 : own.get(0).total(),
                        foes.isEmpty() ? 0 : foes.get(0).total()));
        HTMLElement mine = side("Your work", "chart", own, longest);
        HTMLElement theirs = side(recording.name(AutoEvent.ENEMY) + "'s work", "enemy-chart", foes, longest);
        boolean won = recording.battle.won();
        // After a defeat, the first question is what did it.

        HTMLElement chart = el("div", "tally", won ? mine : theirs, won ? theirs : mine, relics);
        return Dom.group(attr(chart, "tabindex", "0"), "What each card and relic did");
    }

    private static HTMLElement side(String heading, String id, List<Contributions.Row> rows, int longest) {
        return testId(el("div", "", el("h3", "eyebrow", heading), list(rows, longest)), id);
    }

    private static HTMLElement list(List<Contributions.Row> rows, int longest) {
        if (rows.isEmpty()) {
            return el("p", "fine-print", "No cards were played.");
        }
        HTMLElement list = el("ol", "");
        for (Contributions.Row row : rows) {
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
        return list;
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
