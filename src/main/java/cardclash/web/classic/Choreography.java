package cardclash.web.classic;

import cardclash.classic.battle.ClassicEvent;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Events;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Lays one move's events out in time, as numbers, flinches and pulses over the fighters. */
final class Choreography implements Events {
    private static final int BEAT = 130;

    private final Table<ClassicRun> table;
    private final Arena arena;

    /** Each is given the enemy's place and the player's, which are measured once. */
    private final List<BiConsumer<Box, Box>> steps = new ArrayList<>();

    private int clock;
    private int lane;
    private boolean enemyLunged;
    private boolean aimedAtEnemy;

    Choreography(Table<ClassicRun> table, Arena arena, int start) {
        this.table = table;
        this.arena = arena;

        clock = start;
    }

    /** Where the played card should fly. */
    HTMLElement target() {
        return portrait(aimedAtEnemy);
    }

    private HTMLElement portrait(boolean ofEnemy) {
        return (ofEnemy ? arena.enemy : arena.player).portrait;
    }

    void perform() {
        Fx.afterPaint(() -> {
            Box enemy = Box.of(portrait(true));
            Box player = Box.of(portrait(false));
            steps.forEach(step -> step.accept(enemy, player));
        });
    }

    @Override
    public void emit(Kind kind, int source, int target, int amount) {
        boolean onEnemy = target == ClassicEvent.ENEMY;
        aimedAtEnemy |= onEnemy;
        switch ((ClassicEvent) kind) {
            case DAMAGE -> {
                lungeIfAttacked(onEnemy);
                flinch(onEnemy);
                number(onEnemy, "💥", "−" + amount, "damage", onEnemy ? Cue.HIT : Cue.HURT);
            }
            case ABSORBED -> {
                lungeIfAttacked(onEnemy);
                number(onEnemy, "🛡️", "−" + amount, "blocked", Cue.BLOCK);
            }
            case POISON_DAMAGE -> {
                flinch(true);
                number(true, "☠️", "−" + amount, "venom", Cue.POISON);
            }
            case POISONED -> number(true, "☠️", "+" + amount, "venom", Cue.POISON);
            case BLOCK -> number(onEnemy, "🛡️", "+" + amount, "blocked", Cue.BLOCK);
            case HEAL -> number(false, "💚", "+" + amount, "healing", Cue.HEAL);
            case ENERGY -> number(false, "⚡", "+" + amount, "power", Cue.POWER);
            case DRAW, RESHUFFLE, TURN -> {}
        }
    }

    private void lungeIfAttacked(boolean onEnemy) {
        if (!onEnemy && !enemyLunged) {
            enemyLunged = true;
            int at = clock;
            steps.add((enemy, player) -> Fx.lunge(portrait(true), enemy, player, at));
            clock += Fx.FLIGHT;
        }
    }

    private void flinch(boolean onEnemy) {
        int at = clock;
        steps.add((enemy, player) -> Fx.flinch(portrait(onEnemy), at));
    }

    private void number(boolean onEnemy, String emoji, String text, String tone, Cue cue) {
        int at = clock;
        int myLane = lane++;
        steps.add((enemy, player) -> {
            Box box = onEnemy ? enemy : player;
            Fx.ring(box, tone, at);
            Fx.floatUp(box, emoji, text, tone, myLane, at);
            table.cue(cue, at);
        });
        clock += BEAT;
    }
}
