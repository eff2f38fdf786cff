package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.move;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.setUsable;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.web.dom.Dom;
import cardclash.web.dom.Keys;
import org.teavm.jso.dom.html.HTMLElement;

/** The row of playback controls. Each presses the key that does the same. */
final class PlaybackControls {
    private final Keys.Handler keys;
    private final HTMLElement back;
    private final HTMLElement play;
    private final HTMLElement forward;
    private final HTMLElement speed;
    private final HTMLElement skip;
    private final HTMLElement root;

    PlaybackControls(Keys.Handler keys) {
        this.keys = keys;
        back = control("step-back", "Back", "ArrowLeft", "Back one card (←)");
        play = control("pause", "Pause", " ", "Pause or play (Space)");
        forward = control("step-forward", "Step", "ArrowRight", "Step one card forward (→)");
        speed = control("speed", "Speed", "x", "Speed (1, 2, 4)");
        skip = move(control("skip", "Skip", "s", "Skip to the result (S)"), "skip");
        toggle(play, "accent", true);
        root = Dom.group(
                el(
                        "div",
                        "transport",
                        control("show-log", "Log", "l", "Battle log (L)"),
                        back,
                        play,
                        forward,
                        speed,
                        skip),
                "Playback");
    }

    private HTMLElement control(String id, String label, String key, String hint) {
        HTMLElement control =
                append(button("button " + id, "", () -> keys.press(key)), el("i", ""), el("small", "", label));
        return attr(testId(control, id), "title", hint);
    }

    HTMLElement element() {
        return root;
    }

    void show(boolean playing, int times, boolean atStart, boolean atEnd) {
        setText(play.querySelector("small"), playing ? "Pause" : atEnd ? "Replay" : "Play");
        toggle(play, "paused", !playing);
        setText(speed.querySelector("i"), times + "×");
        setUsable(back, !atStart);
        setUsable(forward, !atEnd);
        setUsable(skip, !atEnd);
    }
}
