package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Answers a finger in the very next frame, with a twitch of the control, and clicks it once that frame is drawn. */
final class QuickTap {
    private static final String BUSY = "data-busy";
    private static final String OWN_MARK = "tap";

    private @Nullable HTMLElement waiting;

    QuickTap() {
        // Moves keep their order, and none is lost with a page that draws no more frames.
        Window window = Window.current();
        window.addEventListener("pointerdown", event -> click(), true);
        window.addEventListener("keydown", event -> click(), true);
        window.addEventListener("pagehide", event -> click());
        HTMLDocument.current().addEventListener("visibilitychange", event -> click());
    }

    void on(HTMLElement control) {
        waiting = control;
        if (Motion.isStill()) {
            click();
            return;
        }
        if (!Dom.body().hasAttribute(BUSY)) {
            Dom.body().setAttribute(BUSY, OWN_MARK);
        }
        Fx.twitch(control);
        Frames.afterPaint(() -> {
            if (waiting == control) {
                click();
            }
        });
    }

    private void click() {
        HTMLElement control = waiting;
        if (control == null) {
            return;
        }
        waiting = null;
        if (OWN_MARK.equals(Dom.body().getAttribute(BUSY))) {
            Dom.body().removeAttribute(BUSY);
        }
        if (Dom.within(control, "body")) {
            control.click();
        }
    }
}
