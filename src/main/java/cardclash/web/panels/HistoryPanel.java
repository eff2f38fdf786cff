package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.FormatOne;
import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.Totals;
import cardclash.store.Vault;
import cardclash.web.coach.RunChecker;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The totals of each mode, then the unfinished runs, then the finished ones. */
public final class HistoryPanel {
    private final ModeName pageMode;
    private final Vault vault;
    private final HistoryActions actions;
    private final HTMLElement root = el("div", "stack");
    private final HTMLElement status = attr(attr(el("p", "verdict"), "role", "status"), "tabindex", "-1");

    public HistoryPanel(ModeName pageMode, Vault vault, HistoryActions actions) {
        this.pageMode = pageMode;
        this.vault = vault;
        this.actions = actions;
    }

    /** Runs of format 1 are listed once their rules have read them. */
    public HTMLElement element(RunChecker checker) {
        attr(root, "aria-busy", "true").appendChild(el("p", "empty", "Loading…"));
        checker.check(FormatOne.runsIn(vault), reader -> {
            for (ModeName mode : ModeName.ALL) {
                FormatOne.migrate(vault, mode, reader, Clock.CALENDAR);
                if (FormatOne.awaits(vault, mode)) {
                    setText(status, "Your " + mode.name() + " run is kept, but listing it needs a connection.");
                }
            }
            draw();
        });
        return root;
    }

    private void draw() {
        List<History.Entry> entries = new History(vault).all();
        root.removeAttribute("aria-busy");
        Dom.append(clear(root), totals(), status);
        boolean any = section("Unfinished", entries, false);
        if (!section("Finished", entries, true) && !any) {
            root.appendChild(el("p", "empty", "No runs yet. Make a move, and the run is listed here."));
        }
        root.appendChild(
                el(
                        "p",
                        "fine-print",
                        "This device keeps unfinished runs, those on a leaderboard and the last 1,000 others. The table leaves out runs with a pack or from a replay."));
    }

    /** Returns whether there was anything to list. */
    private boolean section(String heading, List<History.Entry> entries, boolean finished) {
        HTMLElement list = el("ol", "rows");
        HTMLElement section = el("section", "stack", el("h3", "side-title", heading), list);
        for (History.Entry entry : entries) {
            if (entry.run().isTouched() && entry.run().standing().finished() == finished) {
                list.appendChild(
                        new PastRun(entry, pageMode, vault, actions, item -> deleted(item, list, section)).element());
            }
        }
        if (list.hasChildNodes()) {
            root.appendChild(section);
        }
        return list.hasChildNodes();
    }

    private void deleted(HTMLElement item, HTMLElement list, HTMLElement section) {
        Dom.remove(item);
        if (!list.hasChildNodes()) {
            Dom.remove(section);
        }
        setText(status, "The run is deleted.");
        Focus.moveTo(status);
        actions.runsChanged();
    }

    private HTMLElement totals() {
        HTMLElement head = el("tr", "");
        for (String name : List.of("Mode", "Runs", "Won", "Best")) {
            head.appendChild(attr(el("th", "", name), "scope", "col"));
        }
        HTMLElement body = el("tbody", "");
        for (ModeName mode : ModeName.ALL) {
            Totals totals = Totals.of(mode, vault);
            body.appendChild(testId(
                    el(
                            "tr",
                            "",
                            attr(el("th", "", mode.name() + " "), "scope", "row"),
                            el("td", "", totals.runs() + " "),
                            el("td", "", Report.winRate(totals.wins(), totals.runs()) + " "),
                            el("td", "", totals.runs() == 0 ? "–" : String.valueOf(totals.best()))),
                    "totals-" + mode.id()));
        }
        return el("table", "totals", el("thead", "", head), body);
    }
}
