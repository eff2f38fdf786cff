package cardclash.forge.battle;

import cardclash.forge.content.Card;
import org.jspecify.annotations.Nullable;

/** Every counter that a play can change without becoming final. Undo restores an earlier copy of it. */
public final class Turn {
    public int energy;
    public int tempo;
    public int shield;

    /** How much shield may outlast this round's reset. */
    public int keptShield;

    /** What every card costs less this turn. */
    public int discount;

    /** Bits of the types played, and of those with a Chain discount waiting. */
    public int types;

    public int chains;
    public int boost;
    public int filled;
    public boolean broken;
    public boolean bonus;
    public boolean bonusEarned;
    public int swaps;

    /** What is waiting for the next End Turn's bonus hit. */
    public int extraDamage;

    /** What this turn's Forge Burst gains in percent, and what each one of the combat gains in damage. */
    public int amplified;

    public int overcharge;

    /** What the next turn has been promised. */
    public int nextDraws;

    public int nextDiscount;

    /** What a repeating card would repeat, with its Growing bonus. */
    public @Nullable Card lastFace;

    public int lastGrowth;

    Turn copy() {
        Turn copy = next();
        copy.discount = discount;
        copy.types = types;
        copy.chains = chains;
        copy.boost = boost;
        copy.amplified = amplified;
        copy.filled = filled;
        copy.broken = broken;
        copy.bonus = bonus;
        copy.bonusEarned = bonusEarned;
        copy.swaps = swaps;
        copy.lastFace = lastFace;
        copy.lastGrowth = lastGrowth;
        return copy;
    }

    /** A new turn, with what outlasts this one. */
    Turn next() {
        Turn next = new Turn();
        next.energy = energy;
        next.tempo = tempo;
        next.shield = shield;
        next.keptShield = keptShield;
        next.extraDamage = extraDamage;
        next.overcharge = overcharge;
        next.nextDraws = nextDraws;
        next.nextDiscount = nextDiscount;
        return next;
    }
}
