package cardclash.classic.battle;

import cardclash.core.game.Events;

/** What Classic reports. The target is {@link #PLAYER} or {@link #ENEMY}; the source is 0 unless stated. */
public enum ClassicEvent implements Events.Kind {
    /** HP lost to a card or an attack, overkill included. */
    DAMAGE,
    /** Damage that block soaked up. */
    ABSORBED,
    BLOCK,
    HEAL,
    POISONED,
    POISON_DAMAGE,
    ENERGY,
    /** The source is the card's place in the deck. */
    DRAW,
    RESHUFFLE,
    /** A new turn of the player's begins. */
    TURN;

    public static final int PLAYER = 0;
    public static final int ENEMY = 1;
}
