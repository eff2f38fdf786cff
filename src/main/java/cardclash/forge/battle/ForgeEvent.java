package cardclash.forge.battle;

import cardclash.core.game.Events;

/**
 * What Signal Forge reports. A fighter is {@link #PLAYER} or a {@link Foe#key()}, and a card is its number for
 * {@link Fight#card(int)}.
 */
public enum ForgeEvent implements Events.Kind {
    /** Source: the card. */
    PLAY,
    /** A queued card begins to resolve. Source: the card. */
    RESOLVE,
    /** Target: the enemy. Amount: the damage dealt to shield and HP. Source: the hit's size, overkill included. */
    HIT,
    /** The target shrugs a card off. */
    IMMUNE,
    /** The target loses the amount to Bleed. */
    BLEED,
    /** Source: the place in {@link Keyword#STATUSES}. */
    STATUS,
    /** The sequence is complete, or broken, or has one more slot filled. */
    SEQUENCE_DONE,
    SEQUENCE_BROKEN,
    SLOT_FILLED,
    /** A Forge Burst goes off, just before its hit. */
    BURST,
    /** Each of these happens to the target enemy. A killed one is still in the fight when its event is sent. */
    KILL,
    SPLIT,
    REBOOT,
    PHASE,
    THAW,
    /** The source enemy uses the ability whose ordinal is the amount. */
    ABILITY,
    /** The target enemy makes the move whose kind has the source as its ordinal, other than an attack or a shield. */
    MOVE,
    /** The source enemy attacks, or hits back, for the amount. {@link #BLOCKED} and {@link #HURT} follow. */
    ATTACK,
    BACKLASH,
    /** The player's shield, or a last stand, stops the amount. */
    BLOCKED,
    /** The player loses the amount, overkill included. */
    HURT,
    /** The target fighter gains the amount. */
    SHIELD,
    HEAL,
    /** The player's figure changes by the amount. */
    TEMPO,
    STATIC,
    ENERGY,
    CREDITS,
    /** Static has turned into a Glitch. */
    OVERLOAD,
    /** Amount: the fatigue that follows. */
    RESHUFFLE,
    /** Source: the card. */
    DRAW,
    CREATE,
    EXHAUST,
    PURGE,
    TRANSFORM,
    /** A trigger is about to fire. Source: the place in {@link Player#relics()}, or -1 for the zone. */
    RELIC,
    LAST_STAND,
    /** The cleanup is over, and the next turn is about to start. */
    TURN_OVER,
    /** The player's turn is ready. Amount: the round. */
    TURN,
    WON;

    public static final int PLAYER = 0;
}
