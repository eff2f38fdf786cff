package cardclash.web.dom;

import org.teavm.jso.browser.Window;

/** Puts off work that the player is not waiting for. Nothing runs while the tab is hidden. */
public final class Frames {
    private Frames() {}

    /** Runs once the browser has drawn the page as it is now. */
    public static void afterPaint(Runnable work) {
        Window.requestAnimationFrame(time -> Window.setTimeout(work::run, 0));
    }
}
