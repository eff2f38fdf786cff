package cardclash.forge.content;

import cardclash.core.rule.Dice;

/** A fight, as amounts and conditions see it. */
public interface Combat extends Dice {
    /** From 0 to {@link Limits#MAX_FIGURE}. */
    int read(Reading reading);

    boolean holds(Circumstance circumstance);
}
