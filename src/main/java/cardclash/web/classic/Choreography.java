package cardclash.web.classic;

import cardclash.classic.ClassicEvent;
import cardclash.classic.ClassicRun;
import cardclash.core.Events;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;

/** Lays one move's events out in time, as numbers, flinches and pulses over the fighters. */
final class Choreography implements Events {
    private static final int BEAT = 130;

    private final Table<ClassicRun> table;
    private final Arena arena;
    // Measured before the move, while the page needs no layout.
    private final Box enemyBox;
    private final Box playerBox;
    private final List<Runnable> steps = new ArrayList<>();
    private int clock;
    private int lane;
    private boolean enemyLunged;
    private boolean aimedAtEnemy;

    Choreography(Table<ClassicRun> table, Arena arena, int start) {
        this.table = table;
        this.arena = arena;
        enemyBox = Box.of(arena.enemy.portrait);
        playerBox = Box.of(arena.player.portrait);
        clock = start;
    }

    /** Where the played card should fly. */
    Box target() {
        return aimedAtEnemy ? enemyBox : playerBox;
    }

    void perform() {
        Fx.afterPaint(() -> steps.forEach(Runnable::run));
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
            steps.add(() -> Fx.lunge(arena.enemy.portrait, enemyBox, playerBox, at));
            clock += Fx.FLIGHT;
        }
    }

    private void flinch(boolean onEnemy) {
        int at = clock;
        steps.add(() -> Fx.flinch((onEnemy ? arena.enemy : arena.player).portrait, at));
    }

    private void number(boolean onEnemy, String emoji, String text, String tone, Cue cue) {
        Box box = onEnemy ? enemyBox : playerBox;
        int at = clock;
        int myLane = lane++;
        steps.add(() -> {
            Fx.ring(box, tone, at);
            Fx.floatUp(box, emoji, text, tone, myLane, at);
            table.cue(cue, at);
        });
        clock += BEAT;
    }
}
