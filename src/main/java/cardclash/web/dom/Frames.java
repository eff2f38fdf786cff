package cardclash.web.dom;

import java.util.function.BooleanSupplier;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Puts off work that the player is not waiting for. */
public final class Frames {
    private static final int SLICE_MILLIS = 8;

    private Frames() {}

    /** Runs once the browser has drawn the page as it is now, so never while the tab is hidden. */
    public static void afterPaint(Runnable work) {
        Window.requestAnimationFrame(time -> Window.setTimeout(work::run, 0));
    }

    /** Repeats a short step for as long as it returns true, and lets the page draw and answer in between. */
    public static void inSlices(BooleanSupplier step) {
        Window.setTimeout(
                () -> {
                    double until = Performance.now() + SLICE_MILLIS;
                    while (step.getAsBoolean()) {
                        if (Performance.now() >= until) {
                            inSlices(step);
                            return;
                        }
                    }
                },
                0);
    }
}
