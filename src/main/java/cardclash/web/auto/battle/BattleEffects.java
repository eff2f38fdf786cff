package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.playback.Beat;
import cardclash.web.playback.CardFlights;
import cardclash.web.playback.Effects;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What each event of a battle looks and sounds like. */
final class BattleEffects {
    private static final int LUNGE_PERCENT = 66;

    private final Table<?> table;
    private final Effects effects;
    private final List<FighterPanel> sides;

    BattleEffects(Table<?> table, List<FighterPanel> sides) {
        this.table = table;
        effects = new Effects(table);
        this.sides = sides;
    }

    /** The event has {@code millis} to itself, after the delay. */
    void perform(Beat<AutoEvent> beat, BattleState state, int millis, int delay) {
        FighterPanel target = sides.get(beat.target());
        HTMLElement who = target.portrait;
        HTMLElement attacker = sides.get(1 - beat.target()).portrait.querySelector(".art");
        Cue blow = beat.target() == AutoEvent.PLAYER ? Cue.HURT : Cue.HIT;
        int amount = beat.amount();
        String signed = Effects.signed(amount);
        Source cause = state.cause();
        Source subject = state.subject();
        effects.at(delay);
        switch (beat.kind()) {
            case CARD -> {
                Motion.of("transform", "translateY(24px) rotateY(90deg) scale(.7)", "scale(1.1)", "none")
                        .play(target.slot, millis, delay);
                table.cue(Cue.DEAL, delay);
            }
            case HIT -> {
                effects.lunge(attacker, who, LUNGE_PERCENT, millis);
                effects.hit(who, amount == 0 ? Cue.BLOCK : blow, "💥", amount);
            }
            case CRIT -> {
                effects.lunge(attacker, who, LUNGE_PERCENT, millis);
                effects.criticalHit(who, blow, amount);
                Fx.shake(target.element());
            }
            case MISS -> {
                effects.lunge(attacker, who, LUNGE_PERCENT, millis);
                effects.number(who, Cue.BLOCK, "💨", "Miss");
                Motion.of("translate", "0", "-26px -8px", "0")
                        .and("opacity", "1", ".4", "1")
                        .play(who, millis, delay + millis * 2 / 5);
            }
            case DAMAGE -> effects.hit(who, cause == Status.TOXIC ? Cue.POISON : blow, cause.art(), amount);
            case HEAL -> effects.impact(who, Cue.HEAL, "💚", signed);
            case REBIRTH, HP_SET -> effects.impact(who, amount < 0 ? Cue.HURT : Cue.HEAL, cause.art(), signed);
            case STATUS -> {
                effects.number(who, subject == Status.ARMOR ? Cue.BLOCK : Cue.POWER, subject.art(), signed);
                target.badges.bump(subject);
            }
            case STUNNED -> effects.number(who, Cue.POWER, "💫", "Stunned");
            case PLAYS -> effects.number(target.slot, Cue.POWER, "⏩", signed);
            case GROW -> effects.number(target.slot, Cue.HEAL, "🌱", signed);
            case TRIGGER, BONUS -> sides.get(beat.source()).badges.bump(cause);
            case POWER, NEXT, POTION -> {
                effects.pulse(who, Cue.POWER);
                target.badges.bump(cause);
            }
            case SHUFFLE -> {
                for (int i = 0; i < Math.min(5, amount); i++) {
                    CardFlights.toss(el("div", "card-back"), target.discard, target.draw, delay + i * millis / 8);
                }
            }
            case TRASH -> {
                HTMLElement from = subject.equals(state.fighter(beat.target()).card()) ? target.slot : target.draw;
                CardFlights.toss(el("div", "card-back burnt", art(subject.art())), from, target.trash, delay);
            }
            case CREATE ->
                CardFlights.toss(el("div", "card-back", art(subject.art())), target.slot, target.draw, delay);
            default -> {}
        }
    }
}
