package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setArt;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.AutoEvent;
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

    void show(Film film, int at) {
        Frame frame = film.frame(at);
        int limit = film.battle.roundLimit();
        setText(round, "Round " + frame.round() + (2 * frame.round() > limit ? "/" + limit : ""));
        setArt(picture, picture(frame));
        setText(words, Narration.line(film, frame));
        list(clear(recent), film, at - 1, RECENT);
    }

    static void open(Film film, int at) {
        Dialog log = Dialog.viewer("narrow", "Battle Log");
        log.add(
                        el(
                                "p",
                                "fine-print",
                                at < LISTED
                                        ? "Newest first."
                                        : "The latest " + LISTED + " events. Step back to read earlier ones."),
                        list(testId(el("ol", "bout-lines"), "log"), film, at, LISTED))
                .open();
    }

    private static HTMLElement list(HTMLElement list, Film film, int newest, int count) {
        for (int i = newest; i >= 0 && i > newest - count; i--) {
            Frame frame = film.frame(i);
            list.appendChild(el(
                    "li",
                    frame.kind() == AutoEvent.TURN ? "turn" : "",
                    art(picture(frame)),
                    el(
                            "span",
                            "",
                            (frame.kind() == AutoEvent.TURN ? "Round " + frame.round() + ": " : "")
                                    + Narration.line(film, frame))));
        }
        return list;
    }

    private static String picture(Frame frame) {
        return frame.kind() == AutoEvent.SHUFFLE
                ? "🔀"
                : frame.litSide() < 0 ? "⚔️" : frame.subject().art();
    }
}
