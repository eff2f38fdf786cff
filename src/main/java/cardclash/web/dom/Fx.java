package cardclash.web.dom;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import org.teavm.jso.dom.html.HTMLElement;

/** The page's small flourishes, and the layer over it in which things fly. None of them takes input. */
public final class Fx {
    /** How long after a card is played it lands. */
    public static final int FLIGHT = 260;

    private static final int MAX_IN_FLIGHT = 48;
    private static final HTMLElement LAYER = attr(el("div", "fx"), "aria-hidden", "true");

    private static int stops;

    private Fx() {}

    /** Starts flourishes once the move's result is on screen, unless {@link #stop} comes first. */
    public static void afterPaint(Runnable flourishes) {
        int before = stops;
        Frames.afterPaint(() -> {
            if (stops == before) {
                flourishes.run();
            }
        });
    }

    /** Lifts a stand-in for a card out of {@code from} and throws it at {@code to}. */
    public static void fly(HTMLElement standIn, Box from, Box to) {
        int dx = to.centreX() - from.centreX();
        int dy = to.centreY() - from.centreY();
        String landed = shift(dx, dy) + " rotate(" + (dx < 0 ? -16 : 16) + "deg)";
        launch(
                sized(standIn, from),
                from.left(),
                from.top(),
                Motion.of(
                                "transform",
                                "none",
                                shift(0, -34) + " rotate(0deg) scale(1.1)",
                                landed + " scale(.42)",
                                landed + " scale(.2)")
                        .and("opacity", "1", "1", "1", "0")
                        .easing("linear"),
                FLIGHT * 3 / 2,
                0);
    }

    /** Sweeps a stand-in for a card away to a pile. */
    public static void sweep(HTMLElement standIn, Box from, Box pile, int delay) {
        String away = shift(pile.centreX() - from.centreX(), pile.centreY() - from.centreY());
        launch(
                sized(standIn, from),
                from.left(),
                from.top(),
                Motion.of("transform", "none", away + " rotate(40deg) scale(.1)")
                        .and("opacity", ".9", "0"),
                380,
                delay);
    }

    /** Draws the eye to something that changed. */
    public static void bump(HTMLElement element, int delay) {
        if (!Motion.isStill()) {
            afterPaint(() -> Motion.of("scale", "1", "1.18", "1").play(element, 340, delay));
        }
    }

    /** Says no. */
    public static void shake(HTMLElement element) {
        Motion.of("translate", "0", "-7px 0", "6px 0", "-4px 0", "0")
                .easing("linear")
                .play(element, 240, 0);
    }

    public static void enter(HTMLElement element, int delay) {
        Motion.of("transform", shift(0, 18) + " scale(.8)", "none")
                .and("opacity", "0", "1")
                .play(element, 380, delay);
    }

    /** Ends every flourish now. */
    public static void stop() {
        stops++;
        clear(LAYER);
    }

    public static String shift(int dx, int dy) {
        return "translate(" + dx + "px," + dy + "px)";
    }

    private static HTMLElement sized(HTMLElement standIn, Box box) {
        standIn.getStyle().setProperty("--card-w", box.width() + "px");
        standIn.getStyle().setProperty("--card-h", box.height() + "px");
        return standIn;
    }

    /** Puts an element in the layer, at a point of the window, for as long as its motion lasts. */
    public static void launch(HTMLElement element, int x, int y, Motion motion, int millis, int delay) {
        if (Motion.isStill()) {
            return;
        }
        if (LAYER.getParentNode() == null) {
            Dom.body().appendChild(LAYER);
        }
        // A hidden tab finishes no animations, and a fast player starts more than can be seen.
        if (LAYER.getChildNodes().getLength() >= MAX_IN_FLIGHT) {
            LAYER.removeChild(LAYER.getFirstChild());
        }
        element.getStyle().setProperty("left", x + "px");
        element.getStyle().setProperty("top", y + "px");
        LAYER.appendChild(element);
        motion.playOnce(element, millis, delay);
    }
}
