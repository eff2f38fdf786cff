package cardclash.forge.battle;

import cardclash.forge.content.Ability;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Stance;
import cardclash.forge.content.Wave;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enemy in a fight. */
public final class Foe {
    public static final int BLEED_TICKS = 2;

    private static final int FIRST_STATUS = Keyword.VULNERABLE.ordinal();
    private static final int TIMED = Keyword.BLEED.ordinal() - FIRST_STATUS;

    private static final int[] UNADAPTED = new int[5];

    public final Enemy enemy;
    final int floor;

    /** Tells the enemies of one fight apart, in events too. It is never 0, which stands for the player. */
    public final int key;

    public int maxHp;
    public int hp;
    public int shield;
    public Stance stance;
    public int move;

    /** By place in {@link Keyword#STATUSES}: rounds left, Bleed's size, or 1 while Frozen. */
    public final int[] statuses = new int[5];

    public int bleedTicks;

    /** Adaptive Armor, by card type. It is replaced rather than changed, so copies share it. */
    private int[] adapted = UNADAPTED;

    /** What Enrage and rallies have added to its attacks. */
    public int rage;

    public int reboots;
    public boolean gorged;

    public @Nullable Wave immunity;

    public @Nullable Wave attuned;

    // These three matter only within one End Turn.
    boolean waiting;
    boolean acted;
    int dealtByTrigger;

    public Foe(Enemy enemy, int floor, int key, int maxHp) {
        this.enemy = enemy;
        this.floor = floor;
        this.key = key;
        this.maxHp = maxHp;
        hp = maxHp;
        stance = enemy.stances().get(0);
    }

    Foe copy() {
        Foe copy = new Foe(enemy, floor, key, maxHp);
        copy.hp = hp;
        copy.shield = shield;
        copy.stance = stance;
        copy.move = move;
        for (int i = 0; i < statuses.length; i++) {
            copy.statuses[i] = statuses[i];
        }
        copy.adapted = adapted;
        copy.bleedTicks = bleedTicks;
        copy.rage = rage;
        copy.reboots = reboots;
        copy.gorged = gorged;
        copy.immunity = immunity;
        copy.attuned = attuned;
        return copy;
    }

    public boolean standing() {
        return hp > 0;
    }

    /** A boss's phase, from 1. */
    public int phase() {
        return enemy.stances().indexOf(stance) + 1;
    }

    /** The counter of one of {@link Keyword#STATUSES}; 0 if it has none. */
    public int status(Keyword status) {
        return statuses[slot(status)];
    }

    public int adapted(Wave wave) {
        return adapted[wave.ordinal()];
    }

    public void setAdapted(Wave wave, int armor) {
        adapted = adapted.clone();
        adapted[wave.ordinal()] = armor;
    }

    public int rebootsLeft() {
        return has(Ability.REBOOT) ? Ability.REBOOTS - reboots : 0;
    }

    /** The abilities that it has now, with their present numbers. */
    public List<Ability.Use> abilities() {
        List<Ability.Use> uses = new ArrayList<>();
        for (Ability.Use use : stance.abilities()) {
            if (floor >= use.fromFloor()) {
                uses.add(use.withNumber(number(use.ability())));
            }
        }
        return uses;
    }

    public boolean has(Ability ability) {
        return stance.find(ability, floor) != null;
    }

    /** The ability's number, or 0 if it lacks it. */
    int number(Ability ability) {
        Ability.Use use = stance.find(ability, floor);
        return use == null ? 0 : use.number() + (ability == Ability.REGEN ? reboots * Ability.REBOOT_REGEN : 0);
    }

    public void setStatus(Keyword status, int value) {
        statuses[slot(status)] = value;
    }

    Stance.Move nextMove() {
        return stance.moves().get(move);
    }

    /** To the next move of a pattern. */
    void moveOn() {
        move = stance.isPattern() ? (move + 1) % stance.moves().size() : move;
    }

    /** What a lost wind-up was building up to is lost with it. */
    void loseMove() {
        for (int i = 0; i < stance.moves().size() && nextMove().kind() == MoveKind.WIND_UP; i++) {
            moveOn();
        }
        moveOn();
    }

    /** A round passes for Vulnerable, Weak and Marked. */
    void countDown() {
        for (int i = 0; i < TIMED; i++) {
            statuses[i] -= statuses[i] > 0 ? 1 : 0;
        }
    }

    boolean frozen() {
        return status(Keyword.FREEZE) > 0;
    }

    boolean wounded() {
        return hp * 2 <= maxHp;
    }

    private static int slot(Keyword status) {
        return status.ordinal() - FIRST_STATUS;
    }
}
