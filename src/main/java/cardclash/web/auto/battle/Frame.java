package cardclash.web.auto.battle;

import cardclash.auto.AutoEvent;
import cardclash.auto.Bearer;
import cardclash.auto.Source;
import cardclash.auto.Status;

/** One event of a battle, and how it left both fighters. {@code subject} is the status or card that it moved, else its cause. */
record Frame(
        AutoEvent kind,
        int source,
        int target,
        int amount,
        Source cause,
        Source subject,
        int round,
        int active,
        Pose player,
        Pose enemy) {
    Pose pose(int side) {
        return side == AutoEvent.PLAYER ? player : enemy;
    }

    /** The side on which the cause is lit, or -1 for an event that only marks time. */
    int litSide() {
        if (kind == AutoEvent.SET_UP
                || kind == AutoEvent.TURN
                || kind == AutoEvent.RESULT
                || (kind == AutoEvent.SHUFFLE && cause instanceof Bearer)) {
            return -1;
        }
        return cause instanceof Status && cause != Status.REGEN ? target : source;
    }
}
