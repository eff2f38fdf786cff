package cardclash.auto.battle;

import cardclash.core.game.Events;

/**
 * What a battle reports. Source and target are sides, {@link #PLAYER} or {@link #ENEMY}: the one that causes it and
 * the one that it happens to. {@link Battle#cause()} names the card, status or relic behind it.
 */
public enum AutoEvent implements Events.Kind {
    /** Both fighters are set up; nothing has happened yet. */
    SET_UP,
    /** The target's turn starts. Amount: the round. */
    TURN,
    /** The target plays no cards this turn. */
    STUNNED,
    /** The cause is played. Amount: 1 if it is cast. */
    CARD,
    /** The cause is drunk. */
    POTION,
    /** The cause's trigger fires. */
    TRIGGER,
    /** The cause, a hero or relic, adds the amount to the hit that follows. */
    BONUS,
    /** Amount: the damage dealt. */
    HIT,
    CRIT,
    MISS,
    /** Plain damage. */
    DAMAGE,
    HEAL,
    /** The target's HP is set, a change of the amount. */
    HP_SET,
    /** The target gains or loses the amount of {@link Battle#changedStatus()} by an effect. */
    STATUS,
    /** The target gains the amount of plays. */
    PLAYS,
    /** The cause installs a power, or readies something for the next attack. */
    POWER,
    NEXT,
    /** The cause grows. */
    GROW,
    SHUFFLE,
    /** {@link Battle#movedCard()} enters the target's trash pile, or its draw pile. */
    TRASH,
    CREATE,
    REBIRTH,
    /** The target has won; {@link Battle#outcome()} says how. */
    RESULT;

    public static final int PLAYER = 0;
    public static final int ENEMY = 1;
}
