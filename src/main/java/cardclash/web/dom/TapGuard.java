package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Stops three slips of the hand from making moves: the second half of a double tap, a tap on a screen too new to have
 * been seen, and a drag along a row of cards. Keys and scripted clicks pass untouched. A touch that is plainly a tap on a
 * move clicks it as the finger lifts, without the mouse events that the browser would make of it.
 */
public final class TapGuard {
    private static final TapGuard GUARD = new TapGuard();
    private static final int UNSEEN_MILLIS = 450;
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

    /** Whether the last input was a real tap, rather than a key or a script's click. */
    private boolean tapped;

    private boolean lifting;
    private double unseenUntil;
    private int unseenTimer;

    private TapGuard() {}

    public static void install() {
        TapGuard guard = GUARD;
        Window window = Window.current();
        window.addEventListener("pointerdown", (MouseEvent event) -> guard.press = event, true);
        window.addEventListener("pointerup", (MouseEvent event) -> guard.released(event), true);
        window.addEventListener("pointercancel", event -> guard.cancelled(), true);
        window.addEventListener("scroll", guard::scrolled, true);
        window.addEventListener("touchend", guard::lift, true);
        window.addEventListener("mousedown", (MouseEvent event) -> guard.keepFocus(event), true);
        window.addEventListener("click", (MouseEvent event) -> guard.judge(event), true);
        window.addEventListener("keydown", event -> guard.tapped = false, true);
    }

    /** A screen or dialog has opened. If a tap led to it, taps are ignored until it can have been seen. */
    public static void screenOpened() {
        if (GUARD.tapped) {
            GUARD.unseenUntil = Performance.now() + UNSEEN_MILLIS;
            Busy.GUARDED.set(true);
            Window.clearTimeout(GUARD.unseenTimer);
            GUARD.unseenTimer = Window.setTimeout(() -> Busy.GUARDED.set(false), UNSEEN_MILLIS);
        }
    }

    /** The replay's controls keep their place whatever opens, so they can be tapped again at once. */
    private void accept(MouseEvent tap) {
        lastTap = tap;
        tapped = !Dom.within(tap.getTarget(), ".replay-bar");
    }

    private boolean isSlip(MouseEvent event) {
        return repeats(event) || (press != null && time(press) < unseenUntil);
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
            accept(ended);
            lifting = true;
            control.click();
            lifting = false;
        }
    }

    private boolean isPlainTap(MouseEvent began, MouseEvent ended) {
        return time(ended) - time(began) < QUICK_TAP_MILLIS
                && time(began) - scrolledAt >= SCROLL_REST_MILLIS
                && near(began, ended, DRAG_PIXELS)
                && !isSlip(ended);
    }

    /** The second tap must not focus a field either, which would raise a phone's keyboard. */
    private void keepFocus(MouseEvent event) {
        if (isSlip(event) && !Dom.within(Focus.active(), "input")) {
            event.preventDefault();
        }
    }

    private void judge(MouseEvent click) {
        MouseEvent began = press;
        // Without a press of its own, a click comes from a key, a screen reader or a label.
        if (began == null || !isFromPointer(click)) {
            tapped &= lifting || isFromPointer(click);
            return;
        }
        boolean dragged = Dom.within(began.getTarget(), ".swipes") && !near(began, click, DRAG_PIXELS);
        if (dragged || isSlip(click)) {
            click.preventDefault();
            click.stopPropagation();
        } else {
            accept(click);
        }
        press = null;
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
