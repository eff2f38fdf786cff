package cardclash.web.shell;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.setUsable;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.IntList;
import cardclash.web.coach.Note;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import java.util.List;
import java.util.function.IntConsumer;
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
    private final HTMLElement review;
    private final IntConsumer outline;
    private final HTMLElement aside = el("div", "replay-aside");

    private String remark = "";
    private List<Note> notes = List.of();
    private boolean playing;
    private int timer;

    ReplayBar(
            Spectator<?> spectator,
            Runnable takeOver,
            Runnable playSeed,
            Runnable leave,
            Runnable openReview,
            IntConsumer outline) {
        review = control("review", "Review", () -> {
            pause();
            openReview.run();
        });
        this.outline = outline;
        seed = ReplayEnding.seedButton(playSeed);
        this.spectator = spectator;
        this.takeOver = takeOver;
        this.leave = leave;
    }

    /** Pins the bar to the page. A remark is always on show, and a note only at its own move. */
    void open(String always, List<Note> mistakes) {
        remark = always;
        notes = mistakes;
        attr(attr(testId(scrubber, "replay-scrubber"), "type", "range"), "aria-label", "Move");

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
                append(
                        track,
                        el("div", "replay-caption", el("h2", "eyebrow", "Replay "), place, coming),
                        scrubber,
                        review),
                aside);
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

    private void jumpTo(int position) {
        pause();
        change(() -> spectator.seek(position));
    }

    private void stepBack() {
        jumpTo(spectator.position() - 1);
    }

    private void stepForward() {
        pause();
        change(spectator::step);
    }

    private void jumpToEnd() {
        jumpTo(spectator.moveCount());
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
            Focus.moveTo(Dom.within(focused, "body") ? focused : play);
        }
    }

    /** The notes are in the order of play. */
    private void drawAside() {
        clear(aside);
        boolean branched = spectator.fork() >= 0;
        int here = branched ? spectator.fork() : spectator.position();
        Note shown = null;
        Note next = null;
        for (Note note : notes) {
            shown = note.move() == here ? note : shown;
            next = next == null && note.move() > here ? note : next;
        }
        String words = shown == null ? remark : shown.text();
        if (!words.isEmpty()) {
            aside.appendChild(testId(el("p", "replay-note", words), "replay-note"));
        }
        if (shown != null) {
            IntList line = shown.line();
            aside.appendChild(
                    branched
                            ? control("rejoin", "Back to the run", () -> jumpTo(here))
                            : control("better", "Show me", () -> showBetter(line)));
            if (!branched) {
                outline.accept(line.get(0));
            }
        }
        if (notes.size() > (shown == null ? 0 : 1)) {
            int move = (next == null ? notes.get(0) : next).move();
            aside.appendChild(control("next", next == null ? "First mistake" : "Next mistake", () -> {
                jumpTo(here);
                jumpTo(move);
            }));
        }
    }

    private void showBetter(IntList line) {
        pause();
        spectator.branch(line);
        playOrPause();
    }

    private void draw() {
        drawAside();
        attr(scrubber, "max", String.valueOf(spectator.moveCount()));
        scrubber.setValue(String.valueOf(spectator.position()));
        showPlace(
                spectator.position(),
                atEnd()
                        ? spectator.fork() < 0 ? "The end" : "The better line ends here"
                        : "Next: " + spectator.nextMove());
        // A run that has ended makes this offer in its dialog.
        if (atEnd() && !spectator.hasEnded() && spectator.fork() < 0) {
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
