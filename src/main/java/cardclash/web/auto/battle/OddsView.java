package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.content.Relic;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Odds;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Frames;
import org.teavm.jso.dom.html.HTMLElement;

/** A deck's odds in the fight just played, and what each relic adds to them. They are worked out between frames. */
final class OddsView {

    final HTMLElement verdict = testId(el("p", "odds", "Working out this deck's odds…"), "odds");
    final HTMLElement relics = testId(el("div", ""), "relic-worth");
    private final Odds odds;
    private final boolean won;
    private int shown;

    OddsView(AutoRun run, boolean won) {
        odds = new Odds(run);
        this.won = won;
        Frames.afterPaint(() -> Frames.inSlices(this::playOne));
    }

    private boolean playOne() {
        if (!Dom.within(verdict, "body")) {
            return false;
        }
        odds.playOne();
        if (odds.known() > shown) {
            show(shown++);
        }
        return !odds.isFinished();
    }

    private void show(int figure) {
        if (figure == 0) {
            Dom.setText(verdict, odds.verdict(won));
            return;
        }
        if (figure == 1) {
            relics.appendChild(el("h3", "eyebrow", "What your relics are worth"));
        }
        Relic relic = odds.relics().get(figure - 1);
        relics.appendChild(el(
                "p",
                "relic-worth",
                art(relic.art()),
                el("span", "", el("b", "", relic.title()), el("span", "", ": " + odds.worthOf(figure - 1) + ". "))));
    }
}
