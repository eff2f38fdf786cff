package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.auto.AutoEvent;
import cardclash.auto.Status;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Acts out an event: lunges, floating numbers, flying cards and the room's reaction. */
final class Stunts {
    private final Table<?> table;
    private int lane;

    Stunts(Table<?> table) {
        this.table = table;
    }

    /** {@code beat} is how many milliseconds the event has, and {@code at} how many from now it starts. */
    void play(Frame frame, List<FighterPanel> corners, int beat, int at) {
        FighterPanel target = corners.get(frame.target());
        Box face = Box.of(target.portrait);
        boolean onPlayer = frame.target() == AutoEvent.PLAYER;
        int amount = frame.amount();
        String signed = (amount < 0 ? "" : "+") + amount;
        switch (frame.kind()) {
            case CARD -> {
                Motion.of("transform", "translateY(24px) rotateY(90deg) scale(.7)", "scale(1.1)", "none")
                        .play(target.slot, beat, at);
                table.cue(Cue.DEAL, at);
            }
            case HIT, CRIT, MISS -> strike(frame, corners.get(1 - frame.target()), target, beat, at);
            case DAMAGE -> {
                number(
                        face,
                        frame.cause().art(),
                        String.valueOf(-amount),
                        frame.cause() == Status.TOXIC ? "venom" : "damage",
                        at);
                Fx.flinch(target.portrait, at);
                table.cue(frame.cause() == Status.TOXIC ? Cue.POISON : onPlayer ? Cue.HURT : Cue.HIT, at);
            }
            case HEAL, REBIRTH, HP_SET -> {
                String tone = amount < 0 ? "damage" : "healing";
                number(
                        face,
                        frame.kind() == AutoEvent.HEAL ? "💚" : frame.cause().art(),
                        signed,
                        tone,
                        at);
                Fx.ring(face, tone, at);
                table.cue(amount < 0 ? Cue.HURT : Cue.HEAL, at);
            }
            case STATUS -> {
                number(face, frame.subject().art(), signed, frame.subject() == Status.ARMOR ? "blocked" : "power", at);
                target.badges.bump(frame.subject());
            }
            case STUNNED -> number(face, "💫", "Stunned", "power", at);
            case PLAYS -> number(Box.of(target.slot), "⏩", signed, "power", at);
            case GROW -> number(Box.of(target.slot), "🌱", signed, "healing", at);
            case TRIGGER, BONUS -> corners.get(frame.source()).badges.bump(frame.cause());
            case POWER, NEXT, POTION -> {
                Fx.ring(face, "power", at);
                target.badges.bump(frame.cause());
                table.cue(Cue.POWER, at);
            }
            case SHUFFLE -> {
                for (int i = 0; i < Math.min(5, amount); i++) {
                    toss(el("div", "card-back"), target.discard, target.draw, at + i * beat / 8);
                }
            }
            case TRASH ->
                toss(
                        el("div", "card-back burnt", art(frame.subject().art())),
                        frame.subject().equals(frame.pose(frame.target()).card()) ? target.slot : target.draw,
                        target.trash,
                        at);
            case CREATE -> toss(el("div", "card-back", art(frame.subject().art())), target.slot, target.draw, at);
            default -> {}
        }
    }

    private void strike(Frame frame, FighterPanel attacker, FighterPanel victim, int beat, int at) {
        Box from = Box.of(attacker.portrait);
        Box to = Box.of(victim.portrait);
        int dx = (to.centreX() - from.centreX()) * 2 / 3;
        int dy = (to.centreY() - from.centreY()) * 2 / 3;
        Motion.of("transform", "none", "translate(" + dx + "px," + dy + "px) scale(1.2)", "none")
                .easing("ease-in-out")
                .play(attacker.portrait.querySelector(".art"), beat, at);
        int impact = at + beat * 2 / 5;
        if (frame.kind() == AutoEvent.MISS) {
            Motion.of("translate", "0", "-26px -8px", "0")
                    .and("opacity", "1", ".4", "1")
                    .play(victim.portrait, beat, at + beat / 5);
            number(to, "💨", "Miss", "blocked", impact);
            return;
        }
        boolean crit = frame.kind() == AutoEvent.CRIT;
        number(
                to,
                crit ? "🎯" : "💥",
                -frame.amount() + (crit ? "!" : ""),
                crit ? "critical" : frame.amount() == 0 ? "blocked" : "damage",
                impact);
        Fx.ring(to, crit ? "power" : "damage", impact);
        Fx.flinch(victim.portrait, impact);
        if (crit) {
            Fx.shake(victim.element());
        }
        table.cue(frame.target() == AutoEvent.PLAYER ? Cue.HURT : Cue.HIT, impact);
    }

    private void number(Box over, String emoji, String text, String tone, int at) {
        Fx.floatUp(over, emoji, text, tone, lane++ % 3, at);
    }

    private static void toss(HTMLElement card, HTMLElement from, HTMLElement to, int at) {
        Box start = Box.of(from);
        Fx.sweep(card, new Box(start.centreX() - 24, start.centreY() - 50, 48, 66), Box.of(to), at);
        Fx.bump(to, at);
    }
}
