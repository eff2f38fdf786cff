package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dialog;
import org.teavm.jso.dom.html.HTMLElement;

/** The end of a replay. It has no Save and no Play Again, since the run is not this player's. */
final class ReplayEnding {
    private ReplayEnding() {}

    static void open(Ending ending, int points, HTMLElement helpButton) {
        Dialog dialog = new Dialog(ending.triumph() ? "replay-ending triumph" : "replay-ending", ending.heading());
        dialog.header().insertBefore(art(ending.art()), dialog.header().getFirstChild());
        dialog.header().appendChild(helpButton);
        HTMLElement score = testId(el("b", "final-score", String.valueOf(points)), "final-score");
        dialog.content().setAttribute("tabindex", "0");
        dialog.add(el("p", "score-plate", el("span", "eyebrow", "Final score "), score), ending.summary())
                .open();
    }
}
