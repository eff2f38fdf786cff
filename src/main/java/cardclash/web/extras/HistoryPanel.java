package cardclash.web.extras;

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
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.shell.Host;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The totals of each mode, then the unfinished runs, then the finished ones. */
final class HistoryPanel {
    private final Host host;
    private final HTMLElement root = el("div", "stack");
    private final HTMLElement status = attr(attr(el("p", "verdict"), "role", "status"), "tabindex", "-1");

    HistoryPanel(Host host) {
        this.host = host;
    }

    HTMLElement element() {
        List<ModeName> unmigrated = new ArrayList<>();
        for (ModeName mode : ModeName.ALL) {
            if (Borrowed.read(host, vault -> FormatOne.awaits(vault, mode))) {
                unmigrated.add(mode);
            }
        }
        attr(root, "aria-busy", "true").appendChild(el("p", "empty", "Loading…"));
        Rulebooks.load(unmigrated, reader -> {
            for (ModeName mode : unmigrated) {
                Borrowed.change(host, vault -> FormatOne.migrate(vault, mode, reader, Clock.CALENDAR));
                if (!reader.knows(mode)) {
                    setText(status, "Your " + mode.name() + " run is kept, but listing it needs a connection.");
                }
            }
            draw();
        });
        return root;
    }

    private void draw() {
        List<History.Entry> entries = Borrowed.read(host, vault -> new History(vault).all());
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
                        "The list keeps every unfinished run, every run on a leaderboard and the last 1,000 finished ones. The table counts each run that was won or lost once, unless it was played on from a replay. Both stay on this device, and are part of a backup."));
    }

    /** Returns whether there was anything to list. */
    private boolean section(String heading, List<History.Entry> entries, boolean finished) {
        HTMLElement list = el("ol", "rows");
        HTMLElement section = el("section", "stack", el("h3", "side-title", heading), list);
        for (History.Entry entry : entries) {
            if (entry.run().isTouched() && entry.run().standing().finished() == finished) {
                list.appendChild(new PastRun(host, entry, item -> deleted(item, list, section)).element());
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
        host.runsChanged();
    }

    private HTMLElement totals() {
        HTMLElement head = el("tr", "");
        for (String name : List.of("Mode", "Runs", "Won", "Best")) {
            head.appendChild(attr(el("th", "", name), "scope", "col"));
        }
        HTMLElement body = el("tbody", "");
        for (ModeName mode : ModeName.ALL) {
            Totals totals = Borrowed.read(host, vault -> Totals.of(mode, vault));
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
