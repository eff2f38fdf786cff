package cardclash.web.shell;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.setUsable;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls of the replay viewer. */
final class ReplayBar {
    private static final int POLL_MILLIS = 150;

    private final Spectator<?> spectator;
    private final Runnable takeOver;
    private final Runnable leave;
    private final HTMLElement back = control("back", "Back", this::stepBack);
    private final HTMLElement play = control("play", "Play", this::playOrPause);
    private final HTMLElement forward = control("forward", "Step", this::stepForward);
    private final HTMLElement end = control("end", "End", this::jumpToEnd);
    private final HTMLElement playOn = control("play-on", "Play on from here", this::playOn);
    private final HTMLInputElement scrubber = (HTMLInputElement) el("input", "replay-scrubber");
    private final HTMLElement place = testId(el("b", ""), "replay-place");
    private final HTMLElement coming = el("span", "");
    private final HTMLElement root = el("div", "replay-controls");
    private final HTMLElement track = el("div", "replay-track");
    private final HTMLElement seed;
    private boolean playing;
    private int timer;

    ReplayBar(Spectator<?> spectator, Runnable takeOver, Runnable playSeed, Runnable leave) {
        seed = ReplayEnding.seedButton(playSeed);
        this.spectator = spectator;
        this.takeOver = takeOver;
        this.leave = leave;
    }

    /** Pins the bar to the page, with a note in it unless that is empty. */
    void open(String note) {
        attr(attr(testId(scrubber, "replay-scrubber"), "type", "range"), "aria-label", "Move");
        attr(scrubber, "max", String.valueOf(spectator.moveCount()));
        // A seek may move this bar into a dialog, which would end a drag, so it waits until the thumb is let go.
        scrubber.addEventListener("input", event -> {
            pause();
            showPlace(scrubbed(), "");
        });
        scrubber.addEventListener("change", event -> change(() -> spectator.seek(scrubbed())));
        HTMLElement exit = testId(button("close-button", "", leave), "replay-exit");
        Dom.toggle(play, "accent", true);
        Dom.append(
                root,
                el(
                        "div",
                        "replay-buttons",
                        back,
                        play,
                        forward,
                        end,
                        playOn,
                        attr(exit, "aria-label", "Leave the replay")),
                append(track, el("div", "replay-caption", el("h2", "eyebrow", "Replay "), place, coming), scrubber));
        if (!note.isEmpty()) {
            root.appendChild(testId(el("p", "replay-note", note), "replay-note"));
        }
        draw();
        Notices.pin(attr(testId(el("section", "replay-bar", root), "replay"), "aria-label", "Replay"));
        Focus.moveTo(play);
    }

    private static HTMLElement control(String name, String label, Runnable onPress) {
        return testId(button("button small replay-" + name, label, onPress), "replay-" + name);
    }

    private int scrubbed() {
        return Integer.parseInt(scrubber.getValue());
    }

    private boolean atEnd() {
        return spectator.position() == spectator.moveCount();
    }

    private void stepBack() {
        pause();
        change(() -> spectator.seek(spectator.position() - 1));
    }

    private void stepForward() {
        pause();
        change(spectator::step);
    }

    private void jumpToEnd() {
        pause();
        change(() -> spectator.seek(spectator.moveCount()));
    }

    private void playOn() {
        if (spectator.canPlayOn()) {
            takeOver.run();
        } else {
            setText(coming, "The run is over. Go back first.");
        }
    }

    private void playOrPause() {
        if (playing) {
            pause();
        } else if (atEnd()) {
            setPlaying(true);
            change(() -> spectator.seek(0));
            schedule(spectator.pace());
        } else {
            setPlaying(true);
            tick();
        }
    }

    private void pause() {
        setPlaying(false);
        Window.clearTimeout(timer);
    }

    private void setPlaying(boolean now) {
        playing = now;
        spectator.setPaused(!now);
        setText(play, now ? "Pause" : "Play");
    }

    private void schedule(int millis) {
        timer = Window.setTimeout(this::tick, millis);
    }

    private void tick() {
        if (!Dom.within(root, "body")) {
            return;
        }
        if (spectator.isHeld()) {
            // What has just finished gets its time on show as well.
            timer = Window.setTimeout(() -> schedule(spectator.isHeld() ? 0 : spectator.pace()), POLL_MILLIS);
            return;
        }
        change(spectator::step);
        if (atEnd()) {
            pause();
        } else {
            schedule(spectator.pace());
        }
    }

    /** A dialog that opens or closes takes the focus, which belongs with the control in use. */
    private void change(Runnable action) {
        HTMLElement focused = Focus.active();
        boolean ours = Dom.within(focused, ".replay-controls");
        action.run();
        draw();
        if (ours) {
            Focus.moveTo(focused);
        }
    }

    private void draw() {
        scrubber.setValue(String.valueOf(spectator.position()));
        showPlace(spectator.position(), atEnd() ? "The end" : "Next: " + spectator.nextMove());
        // A run that has ended makes this offer in its dialog.
        if (atEnd() && !spectator.hasEnded()) {
            track.appendChild(seed);
        } else {
            Dom.remove(seed);
        }
        setUsable(back, spectator.position() > 0);
        setUsable(forward, !atEnd());
        setUsable(end, !atEnd());
        setUsable(playOn, spectator.canPlayOn());
    }

    private void showPlace(int position, String next) {
        String words = "Move " + position + " of " + spectator.moveCount();
        setText(place, words);
        setText(coming, next);
        attr(scrubber, "aria-valuetext", words + ". " + next);
    }
}
