package cardclash.web.extras;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.bots.coach.Review;
import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Replay;
import cardclash.core.playbook.CoachBook;
import cardclash.store.ModeName;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.shell.Host;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The coach's review of the run that has just ended. It works in slices, and stops when its dialog closes. */
public final class ReviewPanel {
    private static final int SLICE_MILLIS = 12;

    private final Host host;
    private final ModeName mode;
    private final String code;
    private final Review<?> review;
    private final HTMLElement bar =
            attr(attr(el("div", "review-bar", el("i", "")), "role", "progressbar"), "aria-label", "Review");
    private final HTMLElement sketch = el("div", "stack");
    private final HTMLElement activity = el("p", "lead", "The coach is playing your run again, many times over…");
    private final HTMLElement root;

    private ReviewPanel(Host host, ModeName mode, String code, Review<?> review) {
        this.host = host;
        this.mode = mode;
        this.code = code;
        this.review = review;
        root = testId(
                el(
                        "div",
                        "stack",
                        sketch,
                        activity,
                        bar,
                        testId(button("button quiet", "Cancel", host::close), "review-cancel")),
                "review-panel");
    }

    public static <G extends Game<G>> HTMLElement build(Host host, ModeName mode, CoachBook<G> book) {
        String code = Borrowed.run(host).replay();
        if (code.isEmpty()) {
            return el(
                    "p",
                    "empty",
                    "This run cannot be reviewed: its moves were not kept, or the rules have changed since.");
        }
        try {
            ReviewPanel panel = new ReviewPanel(host, mode, code, new Review<>(book, Replay.decode(code)));
            Window.setTimeout(panel::work, 0);
            return panel.root;
        } catch (DataException | IllegalActionException e) {
            return el("p", "empty", "This run cannot be reviewed. " + e.getMessage());
        }
    }

    private void work() {
        if (!Dom.within(root, "body")) {
            return;
        }
        double until = Clock.millis() + SLICE_MILLIS;
        boolean more = review.step();
        while (more && Clock.millis() < until) {
            more = review.step();
        }
        if (more) {
            if (review.isCharted() && !sketch.hasChildNodes()) {
                Dom.append(sketch, chartHeading(), ChanceChart.of(review.chances(), List.of(), mode.stage()));
                Dom.setText(activity, "Now looking for the decisions that cost the most…");
            }
            bar.setAttribute("aria-valuenow", String.valueOf(review.percentDone()));
            bar.getStyle().setProperty("--done", review.percentDone() + "%");
            Window.setTimeout(this::work, 0);
        } else {
            showResult();
        }
    }

    private HTMLElement chartHeading() {
        return el("h3", "side-title", "Chance to win, by " + Text.uncapitalised(mode.stage()));
    }

    private void showResult() {
        List<Review.Mistake> mistakes = review.mistakes();
        HTMLElement heading = attr(chartHeading(), "tabindex", "-1");
        Dom.append(
                clear(root),
                heading,
                testId(ChanceChart.of(review.chances(), mistakes, mode.stage()), "review-chart"),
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

    private void open(Review.Mistake mistake, String note) {
        host.openReplay(code, mistake.move(), note);
        host.pointAt(mistake.betterAction());
    }

    private HTMLElement entry(int number, Review.Mistake mistake) {
        String cost = "About " + ChanceChart.percent(mistake.cost()) + " points more chance to win (±"
                + ChanceChart.percent(2 * mistake.noise()) + ").";
        String note = "You chose " + mistake.played() + ". Better: " + mistake.better() + ". " + cost;
        return Dom.append(
                testId(button("button mistake", "", () -> open(mistake, note)), "mistake"),
                el(
                        "b",
                        "",
                        "#" + number + " · " + mode.stage() + " " + mistake.stage() + ": " + mistake.played() + " "),
                el("span", "better", "Better: " + mistake.better() + " "),
                el("small", "", cost + " Tap to see it."));
    }
}
