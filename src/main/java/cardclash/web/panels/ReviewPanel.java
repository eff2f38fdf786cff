package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.store.ModeName;
import cardclash.store.SavedRun;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The coach's review of a run. It has a worker to itself, so that no hint waits for it, and closing it ends the work. */
public final class ReviewPanel {
    /** Opens the replay at a mistake, with a note beside it. */
    public interface Viewer {
        void show(String code, Findings.Mistake mistake, String note);
    }

    private final ModeName mode;
    private final String code;
    private final Viewer viewer;
    private final Coach coach = new Coach();
    private final HTMLElement bar =
            attr(attr(el("div", "review-bar", el("i", "")), "role", "progressbar"), "aria-label", "Review");
    private final HTMLElement sketch = el("div", "stack");
    private final HTMLElement activity = el("p", "lead", "The coach is playing your run again, many times over…");
    private final HTMLElement root = testId(el("div", "stack", sketch, activity, bar), "review-panel");

    private ReviewPanel(SavedRun run, Viewer viewer) {
        mode = run.standing().mode();
        code = run.replay();
        this.viewer = viewer;
    }

    public static void open(SavedRun run, Viewer viewer) {
        ReviewPanel panel = new ReviewPanel(run, viewer);
        Dialog dialog = Dialog.viewer("review", "Review").add(panel.root).onClose(panel.coach::stop);
        panel.root.appendChild(testId(button("button quiet", "Cancel", dialog::close), "review-cancel"));
        dialog.open();
        if (panel.code.isEmpty()) {
            panel.giveUp("This run cannot be reviewed: its moves were not kept, or the rules have changed since.");
        } else {
            panel.coach.ask(
                    Question.about(run, Question.Kind.REVIEW), panel::hear, () -> panel.giveUp(Coach.UNAVAILABLE));
        }
    }

    private void hear(Json answer) {
        DataException refusal = Refusal.in(answer);
        if (refusal != null) {
            giveUp("This run cannot be reviewed. " + refusal.getMessage());
            return;
        }
        Findings findings = Findings.read(answer);
        if (findings.isFinished()) {
            coach.stop();
            showResult(findings);
        } else {
            showProgress(findings);
        }
    }

    private void giveUp(String reason) {
        coach.stop();
        HTMLElement words = attr(el("p", "empty", reason), "tabindex", "-1");
        clear(root).appendChild(words);
        Focus.moveTo(words);
    }

    private void showProgress(Findings soFar) {
        if (!soFar.chances().isEmpty() && !sketch.hasChildNodes()) {
            Dom.append(sketch, chartHeading(), ChanceChart.of(soFar.chances(), List.of(), mode.stage()));
            Dom.setText(activity, "Now looking for the decisions that cost the most…");
        }
        bar.setAttribute("aria-valuenow", String.valueOf(soFar.percentDone()));
        bar.getStyle().setProperty("--done", soFar.percentDone() + "%");
    }

    private HTMLElement chartHeading() {
        return el("h3", "side-title", "Chance to win, by " + Text.uncapitalised(mode.stage()));
    }

    private void showResult(Findings findings) {
        List<Findings.Mistake> mistakes = findings.mistakes();
        HTMLElement heading = attr(chartHeading(), "tabindex", "-1");
        Dom.append(
                clear(root),
                heading,
                testId(ChanceChart.of(findings.chances(), mistakes, mode.stage()), "review-chart"),
                el("h3", "side-title", "Costliest decisions"));
        if (mistakes.isEmpty()) {
            root.appendChild(
                    el(
                            "p",
                            "lead",
                            "No single decision was clearly a mistake. A fall in the chart can be bad luck, or many small slips."));
        }
        for (int i = 0; i < mistakes.size(); i++) {
            root.appendChild(entry(i + 1, mistakes.get(i)));
        }
        root.appendChild(el(
                "p",
                "fine-print",
                "The chances are those of a simple bot that takes over there, seeing only what you saw."));
        Focus.moveTo(heading);
    }

    private HTMLElement entry(int number, Findings.Mistake mistake) {
        String cost = "About " + mistake.cost() + " points more chance to win (±" + mistake.margin() + ").";
        String note = "You chose " + mistake.played() + ". Better: " + mistake.better() + ". " + cost;
        return Dom.append(
                testId(button("button mistake", "", () -> viewer.show(code, mistake, note)), "mistake"),
                el(
                        "b",
                        "",
                        "#" + number + " · " + mode.stage() + " " + mistake.stage() + ": " + mistake.played() + " "),
                el("span", "better", "Better: " + mistake.better() + " "),
                el("small", "", cost + " Tap to see it."));
    }
}
