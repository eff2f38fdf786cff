package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dialog;
import cardclash.web.panels.DamageReport;
import org.teavm.jso.dom.html.HTMLElement;

/** The end of a replay. It has no Save and no Play Again, since the run is not this player's. */
final class ReplayEnding {
    private ReplayEnding() {}

    static void open(Ending ending, DamageReport damage, int points, HTMLElement menuButton, Runnable playSeed) {
        Dialog dialog = new Dialog(ending.triumph() ? "replay-ending triumph" : "replay-ending", ending.heading());
        dialog.header().insertBefore(art(ending.art()), dialog.header().getFirstChild());
        dialog.header().appendChild(menuButton);
        HTMLElement score = testId(el("b", "final-score", String.valueOf(points)), "final-score");
        dialog.content().setAttribute("tabindex", "0");
        dialog.add(el("p", "score-plate", el("span", "eyebrow", "Final score "), score), ending.summary())
                .add(damage.lastBlow, seedButton(playSeed))
                .add(damage.sources)
                .open();
    }

    static HTMLElement seedButton(Runnable playSeed) {
        return testId(button("button primary", "Play this seed", playSeed), "replay-seed");
    }
}
