package cardclash.web.playback;

import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.teavm.jso.browser.Window;

/** Plays frames in turn and stops at the last, which shows the result. It can be paused or skipped at any moment. */
public final class Timeline {
    private final IntSupplier speed;
    private final BooleanSupplier held;
    private List<Frame> frames = List.of();
    private int hurriedPercent = 100;
    private int position;
    private int timer;
    private boolean playing;

    public Timeline() {
        this(() -> 1, () -> false);
    }

    /** {@code speed} is a multiple of the usual. The frame on show stays while {@code held} is true. */
    public Timeline(IntSupplier speed, BooleanSupplier held) {
        this.speed = speed;
        this.held = held;
    }

    /** Takes up frames, and shows none yet. If they take more than {@code longest} milliseconds, they are hurried. */
    public void load(List<Frame> next, int longest) {
        pause();
        frames = next;
        position = 0;
        int total = 0;
        for (Frame frame : frames) {
            total += frame.millis();
        }
        hurriedPercent = total > longest ? 100 * longest / total : 100;
    }

    public void playFromStart() {
        playing = true;
        enter(0);
    }

    public void pause() {
        playing = false;
        Window.clearTimeout(timer);
    }

    /** Plays on from a frame before the last. */
    public void resume() {
        playing = true;
        timer = Window.setTimeout(this::advance, 0);
    }

    /** Pauses at a frame, and ends the effects of the one before. */
    public void jumpTo(int frame) {
        pause();
        Fx.stop();
        position = frame;
        Focus.across(frames.get(frame).show());
    }

    /** Jumps to the end of whatever is playing. */
    public void finish() {
        if (playing) {
            jumpTo(frames.size() - 1);
        }
    }

    public boolean isPlaying() {
        return playing;
    }

    public int position() {
        return position;
    }

    private void enter(int next) {
        Frame frame = frames.get(next);
        position = next;
        playing = next < frames.size() - 1;
        if (playing) {
            stay();
        }
        Focus.across(frame.show());
        frame.perform().run();
    }

    private void stay() {
        // The frame before the result lets the last blow land, so it is never hurried.
        int percent = position == frames.size() - 2 ? 100 : hurriedPercent;
        int millis = Motion.scaled(frames.get(position).millis() * percent / 100);
        timer = Window.setTimeout(this::advance, millis / speed.getAsInt());
    }

    private void advance() {
        if (held.getAsBoolean()) {
            stay();
        } else {
            enter(position + 1);
        }
    }
}
