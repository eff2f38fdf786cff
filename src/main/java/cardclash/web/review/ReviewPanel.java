package cardclash.web.review;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.store.ModeName;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Note;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A review on the page: its chart, and its mistakes as they are found. */
final class ReviewPanel {
    private final HTMLElement root;
    private final ModeName mode;
    private final Callback chosen;
    private final HTMLElement bar =
            attr(attr(el("div", "review-bar", el("i", "")), "role", "progressbar"), "aria-label", "Review");
    private final HTMLElement chart = el("div", "stack");
    private final HTMLElement list = el("div", "stack");
    private final HTMLElement progress;
    private String listed = "";

    ReviewPanel(HTMLElement root, ModeName mode, Callback chosen, Callback cancelled) {
        this.root = root;
        this.mode = mode;
        this.chosen = chosen;
        progress = el(
                "div",
                "review-progress",
                el("p", "fine-print", "Still looking. The list may change."),
                bar,
                testId(button("button small quiet", "Cancel", () -> cancelled.call("")), "review-cancel"));
        append(clear(root), chart, list, progress);
    }

    void giveUp(String reason) {
        clear(root).appendChild(attr(el("p", "empty", reason), "role", "alert"));
    }

    void show(Findings findings) {
        bar.setAttribute("aria-valuenow", String.valueOf(findings.percentDone()));
        bar.getStyle().setProperty("--done", findings.percentDone() + "%");
        List<Findings.Mistake> mistakes = findings.mistakes();
        String now = findings.toJson().get("mistakes").toString();
        // Left alone while nothing is new, so that a tap or the focus is not lost.

        if (!now.equals(listed)) {
            listed = now;
            append(
                    clear(chart),
                    el("h3", "side-title", "Chance to win the run, by " + Text.uncapitalised(mode.stage())),
                    ChanceChart.of(findings.chances(), mistakes, mode.stage()));
            clear(list);
            if (!mistakes.isEmpty()) {
                list.appendChild(el("h3", "side-title", "Mistakes, red in the chart, the gravest first"));
            }
            for (int i = 0; i < mistakes.size(); i++) {
                list.appendChild(entry(mistakes, i));
            }
        }
        if (findings.isFinished()) {
            finish(findings);
        }
    }

    /** Scripts wait for the chart's test id, and then expect every mistake. */
    private void finish(Findings findings) {
        boolean focused = Dom.within(Focus.active(), ".review-progress");
        Dom.remove(progress);
        testId(chart.querySelector("svg"), "review-chart");
        if (findings.mistakes().isEmpty()) {
            list.appendChild(
                    el("p", "lead", "No mistake was found. A fall in the chart can be bad luck, or many small slips."));
        }
        HTMLElement method = el(
                "p",
                "fine-print",
                findings.remarks()
                        + (findings.mistakes().stream().anyMatch(Findings.Mistake::certain)
                                ? "Findings marked Certain were checked by playing them. "
                                : "")
                        + "Estimates, and the chart, are for a steady player who sees only what you saw.");
        root.appendChild(attr(attr(method, "role", "status"), "tabindex", "-1"));
        if (focused) {
            method.focus();
        }
    }

    private HTMLElement entry(List<Findings.Mistake> mistakes, int place) {
        Findings.Mistake mistake = mistakes.get(place);
        Runnable open = () -> choose(mistakes, mistake);
        return append(
                testId(button("button mistake", "", open), "mistake"),
                el("b", "", (place + 1) + " · " + mistake.heading() + " "),
                el("small", mistake.certain() ? "certain" : "", mistake.certain() ? "Certain " : "Estimate "),
                el("span", "", mistake.note().text()));
    }

    /** The replay goes through the mistakes in the order of play, so each note says which of the list it is. */
    private void choose(List<Findings.Mistake> mistakes, Findings.Mistake tapped) {
        List<Findings.Mistake> inPlay = new ArrayList<>(mistakes);
        inPlay.sort((one, other) -> one.note().move() - other.note().move());
        chosen.call(Json.object()
                .put("place", inPlay.indexOf(tapped))
                .put(
                        "notes",
                        Json.of(
                                inPlay,
                                each -> new Note(
                                                each.note().move(),
                                                "Mistake " + (mistakes.indexOf(each) + 1) + ". "
                                                        + each.note().text(),
                                                each.note().line())
                                        .toJson()))
                .toString());
    }
}
