package cardclash.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Keyframes for the Web Animations API. Motion only decorates: the page already shows the result, so an animation
 * may be skipped or cut short at any time.
 */
public final class Motion {
    private static boolean still;
    private static int percent = 100;

    private final JSMapLike<JSArray<JSString>> frames = JSObjects.create();
    private String easing = "cubic-bezier(.2,.8,.3,1)";

    private Motion() {}

    /** Sets whether anything moves, and how long it takes as a share of the usual. */
    public static void configure(boolean nowStill, int durationPercent) {
        still = nowStill;
        percent = durationPercent;
        Dom.body().setAttribute("data-motion", still ? "reduced" : "full");
        Dom.body().getStyle().setProperty("--ms", percent * 10 + "e-3ms");
    }

    @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
    public static native boolean systemAsksForLess();

    public static boolean isStill() {
        return still;
    }

    /** A duration at the player's animation speed. */
    public static int scaled(int millis) {
        return millis * percent / 100;
    }

    public static Motion of(String property, String... values) {
        return new Motion().and(property, values);
    }

    public Motion and(String property, String... values) {
        JSArray<JSString> list = new JSArray<>();
        for (String value : values) {
            list.push(JSString.valueOf(value));
        }
        frames.set(property, list);
        return this;
    }

    public Motion easing(String curve) {
        easing = curve;
        return this;
    }

    /** Plays on an element that stays. Until the delay is over it shows the first frame. */
    public void play(HTMLElement element, int millis, int delay) {
        if (!still) {
            animate(element, frames, scaled(millis), scaled(delay), easing, false);
        }
    }

    /** Plays on an element that is then removed. */
    void playOnce(HTMLElement element, int millis, int delay) {
        animate(element, frames, scaled(millis), scaled(delay), easing, true);
    }

    @JSBody(
            params = {"e", "frames", "duration", "delay", "easing", "once"},
            script =
                    "e.animate(frames, {duration: duration, delay: delay, easing: easing, fill: once ? 'both' : 'backwards'}).onfinish = once ? function() { e.remove(); } : null;")
    private static native void animate(
            HTMLElement e, JSObject frames, int duration, int delay, String easing, boolean once);
}
