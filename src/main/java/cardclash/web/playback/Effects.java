package cardclash.web.playback;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** How hits, heals and blocks look and sound. Each starts at the time that {@link #at} and {@link #later} have set. */
public final class Effects {
    private final Table<?> table;
    private int delay;
    /** Numbers take turns in three lanes, so that they keep clear of each other. */
    private int lane;

    public Effects(Table<?> table) {
        this.table = table;
    }

    public static String signed(int amount) {
        return (amount < 0 ? "−" : "+") + Math.abs(amount);
    }

    /** What follows starts this many milliseconds from now. */
    public void at(int millis) {
        delay = millis;
    }

    public void later(int millis) {
        delay += millis;
    }

    public void hit(HTMLElement victim, Cue cue, String emoji, int amount) {
        flinch(victim);
        impact(victim, cue, emoji, amount == 0 ? "0" : "−" + amount);
    }

    public void criticalHit(HTMLElement victim, Cue cue, int amount) {
        flinch(victim);
        pulse(victim, cue);
        floatUp(victim, "critical", "🎯", "−" + amount + "!", 0);
    }

    public void impact(HTMLElement on, Cue cue, String emoji, String text) {
        pulse(on, cue);
        number(on, cue, emoji, text);
    }

    /** A figure in the cue's colour, without its sound. */
    public void number(HTMLElement over, Cue cue, String emoji, String text) {
        floatUp(over, tone(cue), emoji, text, (++lane % 3) - 1);
    }

    public void word(HTMLElement over, String emoji, String text) {
        floatUp(over, "power word", emoji, text, 0);
    }

    /** A ring spreads from where something landed, and the room reacts. */
    public void pulse(HTMLElement around, Cue cue) {
        table.cue(cue, delay);
        Box box = placeOf(around);
        if (box != null) {
            Motion spread = Motion.of("transform", "scale(.2)", "scale(.7)", "scale(1.5)")
                    .and("opacity", "0", "1", "0");
            Fx.launch(el("div", "ring " + tone(cue)), box.centreX(), box.centreY(), spread, 520, delay);
        }
    }

    /** The attacker goes so much of the way and back. What follows starts as the blow lands. */
    public void lunge(HTMLElement attacker, HTMLElement victim, int percent, int millis) {
        Box from = placeOf(attacker);
        Box to = placeOf(victim);
        if (from != null && to != null) {
            int dx = (to.centreX() - from.centreX()) * percent / 100;
            int dy = (to.centreY() - from.centreY()) * percent / 100;
            String windUp = Fx.shift(-dx / 8, -dy / 8) + " scale(.96)";
            Motion.of("transform", "none", windUp, Fx.shift(dx, dy) + " scale(1.2)", "none")
                    .easing("ease-in-out")
                    .play(attacker, millis, delay);
        }
        later(millis * 3 / 5);
    }

    private void flinch(HTMLElement victim) {
        Motion.of("translate", "0", "-9px 2px", "8px -2px", "-5px 0", "3px 0", "0")
                .and("filter", "none", "brightness(2.2) saturate(.4)", "none", "none")
                .easing("linear")
                .play(victim, 340, delay);
    }

    private void floatUp(HTMLElement over, String tone, String emoji, String text, int side) {
        Box box = placeOf(over);
        if (box != null) {
            Motion rise = Motion.of(
                            "transform",
                            "scale(.3)",
                            Fx.shift(0, -14) + " scale(1.25)",
                            Fx.shift(0, -24),
                            Fx.shift(0, -34),
                            Fx.shift(0, -44),
                            Fx.shift(0, -62))
                    .and("opacity", "0", "1", "1", "1", "1", "0")
                    .easing("linear");
            HTMLElement label = el("div", "floater " + tone, art(emoji), el("span", "", text));
            Fx.launch(
                    label,
                    Math.max(48, box.centreX() + side * 40),
                    box.centreY() + Math.abs(side) * 22,
                    rise,
                    950,
                    delay);
        }
    }

    private static String tone(Cue cue) {
        return switch (cue) {
            case HIT, HURT -> "damage";
            case BLOCK -> "blocked";
            case HEAL -> "healing";
            case POISON -> "venom";
            default -> "power";
        };
    }

    /** Null if motion is reduced or the element has left the page. What cannot be seen is still heard. */
    private static @Nullable Box placeOf(HTMLElement element) {
        Box box = Motion.isStill() ? null : Box.of(element);
        return box == null || box.width() == 0 ? null : box;
    }
}
