package cardclash.web.forge.fight;

import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Runs the steps of an End Turn one after another. It can be finished at any moment. */
public final class Playback {
    private final Runnable caughtUp;
    private List<IntSupplier> steps = List.of();
    private int next;
    private int timer;
    private @Nullable Runnable ending;

    public Playback(Runnable caughtUp) {
        this.caughtUp = caughtUp;
    }

    public boolean isRunning() {
        return ending != null;
    }

    /** Each step shows something and returns how many milliseconds to leave it there. */
    public void start(List<IntSupplier> script, Runnable atEnd) {
        steps = script;
        next = 0;
        ending = atEnd;
        advance();
    }

    /** Jumps to the end. */
    public void finish() {
        if (isRunning()) {
            Fx.stop();
            end();
        }
    }

    /** Stops without showing the end. */
    public void cancel() {
        Window.clearTimeout(timer);
        steps = List.of();
        ending = null;
    }

    private void advance() {
        if (next < steps.size()) {
            timer = Window.setTimeout(
                    () -> Focus.across(this::advance),
                    Motion.scaled(steps.get(next++).getAsInt()));
        } else {
            end();
        }
    }

    private void end() {
        Runnable last = Objects.requireNonNull(ending);
        cancel();
        Focus.across(() -> {
            last.run();
            caughtUp.run();
        });
    }
}
