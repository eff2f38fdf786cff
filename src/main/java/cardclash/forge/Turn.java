package cardclash.forge;

import org.jspecify.annotations.Nullable;

/** Every counter that a play can change without becoming final. Undo restores an earlier copy of it. */
final class Turn {
    int energy;
    int tempo;
    int shield;
    /** How much shield may outlast this round's reset. */
    int keptShield;
    /** What every card costs less this turn. */
    int discount;
    /** Bits of the types played, and of those with a Chain discount waiting. */
    int types;

    int chains;
    int boost;
    int filled;
    boolean broken;
    boolean bonus;
    boolean bonusEarned;
    int swaps;
    /** What a repeating card would repeat, with its Growing bonus. */
    @Nullable
    Card lastFace;

    int lastGrowth;

    Turn copy() {
        Turn copy = next();
        copy.discount = discount;
        copy.types = types;
        copy.chains = chains;
        copy.boost = boost;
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
        return next;
    }
}
