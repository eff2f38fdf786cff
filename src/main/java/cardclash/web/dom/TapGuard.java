package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Stops two slips of the hand from making moves: the second half of a double tap, which would land on whatever has
 * just appeared, and a drag along a row of cards. Keys and scripted clicks pass untouched. A touch that is plainly a tap
 * on a move clicks it as the finger lifts, without the mouse events that the browser would make of it.
 */
public final class TapGuard {
    private static final int DOUBLE_TAP_MILLIS = 250;
    private static final int SAME_SPOT_PIXELS = 20;
    private static final int DRAG_PIXELS = 12;

    /** Shorter than {@link Inspect}'s long press. */
    private static final int QUICK_TAP_MILLIS = 300;
    /** A finger that stops a scroll is no tap, and only the browser can tell which one did. */
    private static final int SCROLL_REST_MILLIS = 200;

    private double scrolledAt = -SCROLL_REST_MILLIS;
    /** Whether the browser took the last touch for a pan. Other scrolls are the page's own, and have no fling to stop. */
    private boolean panned;

    private @Nullable MouseEvent press;
    private @Nullable MouseEvent release;
    private @Nullable MouseEvent lastTap;

    private TapGuard() {}

    public static void install() {
        TapGuard guard = new TapGuard();
        Window window = Window.current();
        window.addEventListener("pointerdown", (MouseEvent event) -> guard.press = event, true);
        window.addEventListener("pointerup", (MouseEvent event) -> guard.released(event), true);
        window.addEventListener("pointercancel", event -> guard.cancelled(), true);
        window.addEventListener("scroll", guard::scrolled, true);
        window.addEventListener("touchend", guard::lift, true);
        window.addEventListener("mousedown", (MouseEvent event) -> guard.keepFocus(event), true);
        window.addEventListener("click", (MouseEvent event) -> guard.judge(event), true);
    }

    private void released(MouseEvent pointerUp) {
        release = pointerUp;
        panned = false;
    }

    private void cancelled() {
        press = null;
        panned = true;
    }

    private void scrolled(Event scroll) {
        if (panned) {
            scrolledAt = time(scroll);
        }
    }

    /** Any doubt leaves the touch to the browser, whose click is judged like a mouse's. */
    private void lift(Event touchEnd) {
        MouseEvent began = press;
        MouseEvent ended = release;
        release = null;
        if (began == null || ended == null || !isLastFinger(touchEnd, ended) || !isPlainTap(began, ended)) {
            return;
        }
        HTMLElement control = moveAt(began.getTarget());
        if (control != null && !Dom.within(Focus.active(), "input")) {
            touchEnd.preventDefault();
            press = null;
            lastTap = ended;
            control.click();
        }
    }

    private boolean isPlainTap(MouseEvent began, MouseEvent ended) {
        return time(ended) - time(began) < QUICK_TAP_MILLIS
                && time(began) - scrolledAt >= SCROLL_REST_MILLIS
                && near(began, ended, DRAG_PIXELS)
                && !repeats(ended);
    }

    /** The second tap must not focus a field either, which would raise a phone's keyboard. */
    private void keepFocus(MouseEvent event) {
        if (repeats(event) && !Dom.within(Focus.active(), "input")) {
            event.preventDefault();
        }
    }

    private void judge(MouseEvent click) {
        MouseEvent began = press;
        // Without a press of its own, a click comes from a key, a screen reader or a label.
        if (began == null || !isFromPointer(click)) {
            return;
        }
        press = null;
        boolean dragged = Dom.within(began.getTarget(), ".swipes") && !near(began, click, DRAG_PIXELS);
        if (dragged || repeats(click)) {
            click.preventDefault();
            click.stopPropagation();
        } else {
            lastTap = click;
        }
    }

    private boolean repeats(MouseEvent event) {
        return lastTap != null
                && time(event) - time(lastTap) < DOUBLE_TAP_MILLIS
                && near(lastTap, event, SAME_SPOT_PIXELS);
    }

    private static boolean near(MouseEvent a, MouseEvent b, int pixels) {
        return Math.abs(a.getClientX() - b.getClientX()) <= pixels
                && Math.abs(a.getClientY() - b.getClientY()) <= pixels;
    }

    @JSBody(params = "event", script = "return event.isTrusted && event.detail > 0;")
    static native boolean isFromPointer(Event event);

    @JSBody(params = "event", script = "return event.timeStamp;")
    private static native double time(Event event);

    @JSBody(
            params = {"touchEnd", "pointerUp"},
            script = "return touchEnd.cancelable && !touchEnd.touches.length && pointerUp.isPrimary;")
    private static native boolean isLastFinger(Event touchEnd, Event pointerUp);

    @JSBody(params = "target", script = "return target.closest('[data-action]:not([aria-disabled],:disabled)');")
    private static native @Nullable HTMLElement moveAt(EventTarget target);
}
