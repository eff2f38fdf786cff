package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;

/**
 * Stops two slips of the hand from making moves: the second half of a double tap, which would land on whatever has
 * just appeared, and a drag along a row of cards. Keys and scripted clicks pass untouched.
 */
public final class TapGuard {
    private static final int DOUBLE_TAP_MILLIS = 250;
    private static final int SAME_SPOT_PIXELS = 20;
    private static final int DRAG_PIXELS = 12;

    private @Nullable MouseEvent press;
    private @Nullable MouseEvent lastTap;

    private TapGuard() {}

    public static void install() {
        TapGuard guard = new TapGuard();
        Window window = Window.current();
        window.addEventListener("pointerdown", (MouseEvent event) -> guard.press = event, true);
        window.addEventListener("mousedown", (MouseEvent event) -> guard.keepFocus(event), true);
        window.addEventListener("click", (MouseEvent event) -> guard.judge(event), true);
    }

    /**
     * The second tap must not focus a field either, which would raise a phone's keyboard. Nor does a finger focus a card
     * that it plays: taking the focus from it and passing it on would restyle the page twice before the move shows.
     */
    private void keepFocus(MouseEvent event) {
        boolean playsByTouch =
                press != null && isTouch(press) && Dom.within(event.getTarget(), ".hand [data-action=play]");
        if ((playsByTouch || repeats(event)) && !Dom.within(Focus.active(), "input")) {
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

    @JSBody(params = "event", script = "return event.pointerType === 'touch';")
    private static native boolean isTouch(Event event);
}
