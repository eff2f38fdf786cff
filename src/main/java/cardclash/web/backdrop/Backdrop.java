package cardclash.web.backdrop;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Decides when a frame is drawn: seldom while idle, at full rate in a pulse, and never when no one can see it. */
final class Backdrop {
    /** With the wait for the next refresh, this comes to about 20 frames a second. */
    private static final int IDLE_REST_MS = 42;

    /** A longer stall is not caught up on, so the scene never jumps. */
    private static final double LONGEST_STEP_MS = 200;

    private final Pulse pulse = new Pulse();
    private final Resolution resolution = new Resolution();
    private final AnimationFrameCallback onFrame = this::frame;
    private final TimerHandler onRested = this::requestFrame;

    private @Nullable Stage stage;
    private boolean visible = true;
    private boolean moving = true;
    private boolean contextLost;
    private boolean stale = true;
    private boolean running;
    private int frameRequest;
    private int restTimer;
    private double lastFrameAt;
    private double seconds;

    boolean mount(HTMLElement host) {
        if (stage != null) return true;
        Stage opened = Stage.open(host);
        if (opened == null) return false;
        stage = opened;
        opened.setVisible(visible);
        opened.on("webglcontextlost", () -> {
            contextLost = true;
            opened.setReady(false);
            restart();
        });
        opened.on("webglcontextrestored", () -> {
            contextLost = false;
            redraw();
        });
        Window.current().addEventListener("resize", event -> redraw());
        HTMLDocument.current().addEventListener("visibilitychange", event -> restart());
        restart();
        return true;
    }

    void pulse(int rgb) {
        if (!running || !pulse.start(rgb, Performance.now())) return;
        cancelFrame();
        requestFrame();
    }

    void configure(boolean visible, boolean moving) {
        if (visible == this.visible && moving == this.moving) return;
        this.visible = visible;
        this.moving = moving;
        if (stage != null) stage.setVisible(visible);
        pulse.stop();
        redraw();
    }

    private void redraw() {
        stale = true;
        restart();
    }

    private void restart() {
        cancelFrame();
        running = false;
        if (stage != null && visible && !contextLost && !isPageHidden() && (moving || stale)) requestFrame();
    }

    private void requestFrame() {
        frameRequest = Window.requestAnimationFrame(onFrame);
    }

    private void cancelFrame() {
        Window.cancelAnimationFrame(frameRequest);
        Window.clearTimeout(restTimer);
    }

    private void frame(double now) {
        if (stage == null) return;
        if (running) {
            seconds += Math.min(now - lastFrameAt, LONGEST_STEP_MS) / 1000;
            stale |= resolution.adapt(now - lastFrameAt);
        }
        lastFrameAt = now;
        pulse.advanceTo(now);
        if (stale) stage.fit(resolution);
        stage.draw(seconds, pulse);
        if (stale) stage.setReady(true);
        stale = false;

        running = moving;
        if (!running) return;
        if (pulse.isActive()) requestFrame();
        else restTimer = Window.setTimeout(onRested, IDLE_REST_MS);
    }

    @JSBody(script = "return document.hidden;")
    private static native boolean isPageHidden();
}
