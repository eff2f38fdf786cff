package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Verdict;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** One battle of a duel, played back in a dialog. */
public final class DuelBattle {
    private final Table<?> table;
    private final BattlePlayback playback;
    private final HTMLElement result = attr(el("section", "outcome panel"), "aria-label", "Result");

    @SuppressWarnings("NullAway") // The playback calls back only once a battle is shown.
    private DuelBattle(Table<?> table) {
        this.table = table;
        playback = new BattlePlayback(table, false, this::showResult);
    }

    public static void open(Table<?> table, Battle battle) {
        new DuelBattle(table).play(battle);
    }

    private void play(Battle battle) {
        Dialog dialog = Dialog.viewer("duel-battle", "A Typical Battle");
        dialog.element().addEventListener("keydown", (KeyboardEvent event) -> {
            if (event.getKey().startsWith("Arrow") && playback.key(event.getKey())) {
                event.preventDefault();
            }
        });
        testId(dialog.element(), "duel-battle");
        dialog.add(el("div", "battle-view", playback.element()))
                .onClose(playback::close)
                .open();
        playback.load(battle, result);
        if (Motion.isStill()) {
            playback.skip();
        } else {
            playback.playFromStart();
        }
    }

    private void showResult() {
        BattleRecording recording = playback.recording();
        boolean won = recording.battle.won();
        toggle(result, "triumph", won);
        table.cue(won ? Cue.VICTORY : Cue.DEFEAT, 0);
        append(
                clear(result),
                el(
                        "div",
                        "outcome-head",
                        el("h3", "dialog-title", won ? "Victory" : "Defeat"),
                        el("p", "lead", Verdict.of(recording.battle))),
                ContributionChart.of(recording, el("div", "")));
    }
}
