package cardclash.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;

/**
 * A real finger or mouse. Its events carry times from a clock of its own, so whether two taps make a double tap
 * does not depend on how busy the machine is.
 */
public final class Pointer {
    record Spot(int x, int y) {}

    private static final int PAUSE_MILLIS = 600;

    private final Page page;
    private final boolean touch;
    private final CDPSession devTools;
    private long clock;

    Pointer(Page page, boolean touch) {
        this.page = page;
        this.touch = touch;
        devTools = page.context().newCDPSession(page);
    }

    /** The middle of the first match, once it is scrolled into view. Nothing may cover it. */
    Spot spot(String selector) {
        List<?> xy = (List<?>) page.evaluate("""
                selector => {
                  const e = document.querySelector(selector);
                  if (!e) throw new Error('Nothing matches ' + selector);
                  e.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
                  const r = e.getBoundingClientRect(), x = r.x + r.width / 2 | 0, y = r.y + r.height / 2 | 0;
                  if (!e.contains(document.elementFromPoint(x, y))) throw new Error(selector + ' is out of reach');
                  return [x, y];
                }""", selector);
        return new Spot((Integer) xy.get(0), (Integer) xy.get(1));
    }

    void tap(String selector) {
        awaitPage();
        tapEarly(spot(selector));
    }

    void tap(Spot spot) {
        awaitPage();
        tapEarly(spot);
    }

    /** A tap that does not wait for {@code data-busy} to clear. */
    void tapEarly(Spot spot) {
        pause();
        downAndUp(spot, 1);
    }

    /** A second tap, some milliseconds after the last one, however busy the page is. */
    void tapAgain(Spot spot, int millis) {
        clock += millis;
        downAndUp(spot, 2);
    }

    void doubleTap(String selector) {
        awaitPage();
        Spot spot = spot(selector);
        tapEarly(spot);
        tapAgain(spot, 120);
    }

    /** Keeps the finger down until {@code meanwhile} has run. */
    void hold(String selector, Runnable meanwhile) {
        awaitPage();
        Spot spot = spot(selector);
        pause();
        event("touchStart", "mousePressed", spot, 1);
        meanwhile.run();
        pause();
        event("touchEnd", "mouseReleased", spot, 1);
    }

    void swipe(Spot from, int dx) {
        awaitPage();
        pause();
        event("touchStart", "mousePressed", from, 1);
        for (int step = 1; step <= 4; step++) {
            clock += 40;
            event("touchMove", "mouseMoved", new Spot(from.x() + dx * step / 4, from.y()), 0);
        }
        // Resting before the release leaves no fling to swallow the next tap.
        clock += 300;
        event("touchEnd", "mouseReleased", new Spot(from.x() + dx, from.y()), 1);
    }

    /** A raw DevTools command, for input that Playwright has no words for. */
    public void send(String method, Map<String, ?> parameters) {
        devTools.send(method, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    /** A busy page may ignore a tap. This polls by timer, since a test may have stopped the page's frames. */
    private void awaitPage() {
        page.waitForFunction(
                "() => " + Controls.SETTLED, null, new Page.WaitForFunctionOptions().setPollingInterval(10));
    }

    private void pause() {
        clock = Math.max(clock + PAUSE_MILLIS, System.currentTimeMillis());
    }

    private void downAndUp(Spot spot, int count) {
        event("touchStart", "mousePressed", spot, count);
        event("touchEnd", "mouseReleased", spot, count);
    }

    private void event(String touchType, String mouseType, Spot spot, int count) {
        double seconds = clock / 1000.0;
        if (touch) {
            List<?> points = touchType.equals("touchEnd") ? List.of() : List.of(Map.of("x", spot.x(), "y", spot.y()));
            send("Input.dispatchTouchEvent", Map.of("type", touchType, "touchPoints", points, "timestamp", seconds));
        } else {
            send(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            mouseType,
                            "x",
                            spot.x(),
                            "y",
                            spot.y(),
                            "button",
                            "left",
                            "clickCount",
                            count,
                            "timestamp",
                            seconds));
        }
    }
}
