package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.move;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.Verdict;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.web.auto.between.GiveUp;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** Who won and why, what each card did, and the ways on. It is no dialog, so the battle can still be stepped through. */
final class ResultPanel {
    private final Table<AutoRun> table;
    private final HTMLElement root = attr(testId(el("section", "outcome panel"), "result"), "aria-label", "Result");

    ResultPanel(Table<AutoRun> table) {
        this.table = table;
    }

    HTMLElement element() {
        return root;
    }

    void show(AutoRun run, BattleRecording recording) {
        boolean won = recording.battle.won();
        boolean rewinds = !won && run.livesLeft() > 0;
        String title = won ? "Victory" : "Defeat";
        String why =
                Verdict.of(recording.battle) + (won ? "" : rewinds ? " It costs a life." : " That was the last life.");
        HTMLElement ways = el("div", "outcome-ways");
        OddsView odds = new OddsView(run, won);
        HTMLElement head =
                el("div", "outcome-head", el("h2", "dialog-title", title), el("p", "lead", why), odds.verdict);
        if (rewinds) {
            head.appendChild(testId(GiveUp.button(table), "give-up"));
        }
        ways.appendChild(testId(
                move(
                        button("button primary", rewinds ? "Rewind" : "Continue", this::goOn),
                        "continue",
                        Actions.PROCEED),
                "go-on"));
        toggle(root, "triumph", won);
        append(clear(root), head, ContributionChart.of(recording, odds.relics), ways);
        table.say(title + ". " + why);
    }

    void goOn() {
        table.act(Actions.PROCEED);
    }
}
