package cardclash.web.dom;

import static cardclash.web.dom.Dom.toggle;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A row that scrolls sideways. It follows the wheel, and has an arrow at each end that hides something. */
public final class SideScroll {
    /** An end that hides less than this hides only padding. */
    private static final int SLACK_PIXELS = 8;

    private static final int LINE_PIXELS = 32;

    private SideScroll() {}

    public static HTMLElement of(HTMLElement row) {
        toggle(row, "swipes", true);
        row.addEventListener("wheel", (WheelEvent wheel) -> {
            int before = row.getScrollLeft();
            if (!wheel.getCtrlKey() && wheel.getDeltaX() == 0) {
                row.setScrollLeft(before + (int) (wheel.getDeltaY() * (wheel.getDeltaMode() == 0 ? 1 : LINE_PIXELS)));
            }
            if (row.getScrollLeft() != before) {
                wheel.preventDefault();
            }
        });
        row.addEventListener("scroll", event -> markEnds(row));
        whenChanged(row, () -> markEnds(row));
        return row;
    }

    /** After the row has been drawn at another size, or with other items. */
    public static void whenChanged(HTMLElement row, Runnable work) {
        watch(row, change -> Frames.afterPaint(work));
    }

    private static void markEnds(HTMLElement row) {
        int left = row.getScrollLeft();
        int right = reach(row) - row.getClientWidth() - left;
        toggle(row, "more-before", left > SLACK_PIXELS);
        toggle(row, "more-after", right > SLACK_PIXELS);
    }

    /** Not {@code scrollWidth}, which counts cards that are still on their way in. */
    @JSBody(
            params = "row",
            script = "var last = row.lastElementChild; return last ? last.offsetLeft + last.offsetWidth : 0;")
    private static native int reach(HTMLElement row);

    @JSBody(
            params = {"row", "changed"},
            script =
                    "var tell = function() { changed(''); }; new ResizeObserver(tell).observe(row); new MutationObserver(tell).observe(row, {childList: true});")
    private static native void watch(HTMLElement row, Callback changed);
}
