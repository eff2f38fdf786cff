package cardclash.web.extras;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.Result;
import cardclash.store.Totals;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Host;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The totals of each mode, and the latest runs. */
final class HistoryPanel {
    private final Host host;
    private @Nullable HTMLElement shareBox;

    HistoryPanel(Host host) {
        this.host = host;
    }

    static List<Result> results(Host host) {
        return Borrowed.read(host, vault -> vault.read(History.SLOT, List.of()));
    }

    HTMLElement element() {
        List<Result> results = results(host);
        HTMLElement list = el("ol", "rows");
        for (Result result : results) {
            list.appendChild(entry(result));
        }
        return el(
                "div",
                "stack",
                totals(),
                results.isEmpty() ? el("p", "empty", "No runs yet. Finish one and it is listed here.") : list,
                el(
                        "p",
                        "fine-print",
                        "The list keeps the last " + History.SIZE
                                + " runs. The table counts every run not played on from a replay. Both stay on this device, and are part of a backup."));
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

    private HTMLElement entry(Result result) {
        HTMLElement summary = el(
                "summary",
                "",
                art(result.mode().art()),
                el(
                        "span",
                        "grow",
                        el("b", "", Report.outcome(result) + " "),
                        el(
                                "small",
                                "",
                                result.mode().name() + " · " + localTime(result.ended())
                                        + (result.ranked() ? " " : " · played on "))));
        HTMLElement details = el(
                "details",
                result.won() ? "past-run won" : "past-run",
                summary,
                el("p", "seed-line", Report.terms(result) + " "),
                el("p", "fine-print", "Deck: " + result.deck() + " "));
        HTMLElement ways = el("div", "button-row");
        if (result.replay().isEmpty()) {
            details.appendChild(el("p", "fine-print", "This run has no replay. "));
        } else {
            ways.appendChild(button("button small accent", "Watch", () -> host.openReplay(result.replay(), 0, "")));
        }
        Dom.append(ways, button("button small", "Share", () -> share(result, details)), playSeed(result));
        return el("li", "", Dom.append(details, ways));
    }

    /** Another mode is another page, whose title then holds the seed. */
    private HTMLElement playSeed(Result result) {
        return result.mode().id().equals(Links.mode().id())
                ? button("button small", "Play this seed", () -> host.start(result.seed()))
                : attr(el("a", "button small", "Play this seed"), "href", Links.toSeed(result));
    }

    private void share(Result result, HTMLElement entry) {
        if (shareBox != null) {
            Dom.remove(shareBox);
        }
        shareBox = ShareBox.of(result, host);
        entry.appendChild(shareBox);
        Dom.reveal(shareBox);
    }

    @JSBody(
            params = "time",
            script = "return new Date(time).toLocaleString('en-GB', {dateStyle: 'medium', timeStyle: 'short'});")
    private static native String localTime(String time);
}
