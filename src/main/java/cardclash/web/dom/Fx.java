package cardclash.web.dom;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import org.teavm.jso.dom.html.HTMLElement;

/** The game's flourishes: flying cards, floating numbers, lunges and flinches. None of them takes input. */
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
                Motion.of("transform", "none", away + " rotate(40deg) scale(.1)")
                        .and("opacity", ".9", "0"),
                380,
                delay);
    }

    /** Brings a card that is already in its place in from below. */
    public static void deal(HTMLElement card, int delay) {
        Motion.of("transform", shift(70, 60) + " rotate(14deg) scale(.7)", "none")
                .and("opacity", "0", "1")
                .play(card, 320, delay);
    }

    /** Floats a word or number up from a fighter. Different {@code lane}s keep clear of each other. */
    public static void floatUp(Box over, String emoji, String text, String tone, int lane, int delay) {
        if (Motion.isStill()) {
            return;
        }
        HTMLElement label = el("div", "floater " + tone, art(emoji), el("span", "", text));
        int side = (lane + 1) % 3 - 1;
        place(label, Math.max(48, over.centreX() + side * 40), over.centreY() + Math.abs(side) * 22);
        launch(
                label,
                Motion.of(
                                "transform",
                                "scale(.3)",
                                shift(0, -14) + " scale(1.25)",
                                shift(0, -24),
                                shift(0, -34),
                                shift(0, -44),
                                shift(0, -62))
                        .and("opacity", "0", "1", "1", "1", "1", "0")
                        .easing("linear"),
                950,
                delay);
    }

    /** A ring that spreads from where something landed. */
    public static void ring(Box around, String tone, int delay) {
        HTMLElement ring = el("div", "ring " + tone);
        place(ring, around.centreX(), around.centreY());
        launch(
                ring,
                Motion.of("transform", "scale(.2)", "scale(.7)", "scale(1.5)").and("opacity", "0", "1", "0"),
                520,
                delay);
    }

    public static void lunge(HTMLElement attacker, Box from, Box to, int delay) {
        int dx = (to.centreX() - from.centreX()) / 3;
        int dy = (to.centreY() - from.centreY()) / 3;
        Motion.of("transform", "none", shift(-dx / 8, -dy / 8) + " scale(.96)", shift(dx, dy) + " scale(1.2)", "none")
                .easing("ease-in-out")
                .play(attacker, 400, delay);
    }

    public static void flinch(HTMLElement victim, int delay) {
        Motion.of("translate", "0", "-9px 2px", "8px -2px", "-5px 0", "3px 0", "0")
                .and("filter", "none", "brightness(2.2) saturate(.4)", "none", "none")
                .easing("linear")
                .play(victim, 340, delay);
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
        place(standIn, box.left(), box.top());
        return standIn;
    }

    private static void place(HTMLElement element, int x, int y) {
        element.getStyle().setProperty("left", x + "px");
        element.getStyle().setProperty("top", y + "px");
    }

    private static void launch(HTMLElement element, Motion motion, int millis, int delay) {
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
        LAYER.appendChild(element);
        motion.playOnce(element, millis, delay);
    }
}
