package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setArt;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.AutoEvent;
import cardclash.web.dom.Dialog;
import org.teavm.jso.dom.html.HTMLElement;

/** The battle in words: the event on show, the few before it, and on request all so far. */
final class BattleLog {
    private static final int RECENT = 6;
    private static final int LISTED = 500;
    private final HTMLElement round = testId(el("b", "bout-round"), "round");
    private final HTMLElement picture = art("⚔️");
    private final HTMLElement words = testId(el("span", ""), "event");
    private final HTMLElement recent = el("ol", "bout-lines");
    private final HTMLElement root = el("div", "bout-log panel", round, el("p", "bout-event", picture, words), recent);

    HTMLElement element() {
        return root;
    }

    void show(BattleRecording recording, int at) {
        int now = recording.state(at).round();
        int limit = recording.battle.roundLimit();
        setText(round, "Round " + now + (2 * now > limit ? "/" + limit : ""));
        setArt(picture, picture(recording, at));
        setText(words, Narration.line(recording, at));
        list(clear(recent), recording, at - 1, RECENT);
    }

    static void open(BattleRecording recording, int at) {
        Dialog log = Dialog.viewer("narrow", "Battle Log");
        log.add(
                        el(
                                "p",
                                "fine-print",
                                at < LISTED
                                        ? "Newest first."
                                        : "The latest " + LISTED + " events. Step back to read earlier ones."),
                        list(testId(el("ol", "bout-lines"), "log"), recording, at, LISTED))
                .open();
    }

    private static HTMLElement list(HTMLElement list, BattleRecording recording, int newest, int count) {
        for (int i = newest; i >= 0 && i > newest - count; i--) {
            boolean turn = recording.beat(i).kind() == AutoEvent.TURN;
            list.appendChild(el(
                    "li",
                    turn ? "turn" : "",
                    art(picture(recording, i)),
                    el(
                            "span",
                            "",
                            (turn ? "Round " + recording.state(i).round() + ": " : "")
                                    + Narration.line(recording, i))));
        }
        return list;
    }

    private static String picture(BattleRecording recording, int at) {
        BattleState state = recording.state(at);
        return recording.beat(at).kind() == AutoEvent.SHUFFLE
                ? "🔀"
                : state.lit() == BattleState.NOBODY ? "⚔️" : state.subject().art();
    }
}
