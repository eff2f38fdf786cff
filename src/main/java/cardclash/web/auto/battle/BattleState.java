package cardclash.web.auto.battle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.web.playback.Beat;
import org.jspecify.annotations.Nullable;

/**
 * A battle just after one of its events.
 *
 * @param subject the status or card that the event moved, else its cause
 * @param lit the side on which the cause is lit, or {@link #NOBODY} for an event that only marks time
 * @param active the side whose turn it is
 * @param fallen the side that has lost
 */
record BattleState(
        Source cause,
        Source subject,
        int round,
        int lit,
        int active,
        int fallen,
        FighterState player,
        FighterState enemy) {
    static final int NOBODY = -1;

    static BattleState after(Beat<AutoEvent> beat, Battle battle, @Nullable BattleState before) {
        Source subject =
                switch (beat.kind()) {
                    case STATUS -> battle.changedStatus();
                    case TRASH, CREATE -> battle.movedCard();
                    default -> battle.cause();
                };
        return new BattleState(
                battle.cause(),
                subject,
                Math.max(1, battle.round()),
                lit(beat, battle.cause()),
                beat.kind() == AutoEvent.TURN ? beat.target() : before == null ? NOBODY : before.active,
                beat.kind() == AutoEvent.RESULT ? 1 - beat.target() : NOBODY,
                FighterState.after(beat, battle, AutoEvent.PLAYER, before == null ? null : before.player),
                FighterState.after(beat, battle, AutoEvent.ENEMY, before == null ? null : before.enemy));
    }

    private static int lit(Beat<AutoEvent> beat, Source cause) {
        boolean marksTime =
                switch (beat.kind()) {
                    case SET_UP, TURN, RESULT -> true;
                    case SHUFFLE -> cause instanceof Bearer;
                    default -> false;
                };
        return marksTime ? NOBODY : cause instanceof Status && cause != Status.REGEN ? beat.target() : beat.source();
    }

    FighterState fighter(int side) {
        return side == AutoEvent.PLAYER ? player : enemy;
    }
}
