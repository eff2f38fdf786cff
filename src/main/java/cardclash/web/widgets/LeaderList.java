package cardclash.web.widgets;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.Leader;
import cardclash.store.ModeName;
import cardclash.store.Report;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A leaderboard as a list. */
public final class LeaderList {
    private LeaderList() {}

    /** {@code mine} is the place to mark as the player's latest, or -1. */
    public static HTMLElement of(List<Leader> leaders, ModeName mode, int mine) {
        if (leaders.isEmpty()) {
            return el("p", "empty", "No scores yet.");
        }
        HTMLElement list = el("ol", "rows leader-list");
        for (int i = 0; i < leaders.size(); i++) {
            Leader leader = leaders.get(i);
            HTMLElement row = el(
                    "li",
                    "row leader",
                    el("span", "rank", i + 1 + ". "),
                    el("bdi", "leader-name", leader.name()),
                    el(
                            "span",
                            "leader-result",
                            el("b", "", " " + leader.points()),
                            el("small", "", " " + mode.stage() + " " + leader.stage() + Report.tier(leader.tier()))));
            if (leader.hinted()) {
                HTMLElement mark = testId(el("span", "", art("💡"), srOnly(" with hints")), "hinted");
                row.insertBefore(attr(mark, "title", "Played with hints"), row.getLastChild());
            }
            if (i == mine) {
                row.setAttribute("aria-current", "true");
            }
            list.appendChild(testId(row, "leader"));
        }
        return list;
    }
}
