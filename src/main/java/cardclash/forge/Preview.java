package cardclash.forge;

import cardclash.core.Events;
import java.util.ArrayList;
import java.util.List;

/**
 * What End Turn would do now, found by running it on a copy that knows nothing hidden.
 *
 * @param dealt damage to enemies' shield and HP, Bleed included
 * @param incoming all that is aimed at the player before the next turn starts
 * @param kills the keys of the enemies that die
 * @param fatigue what drawing the next hand then costs
 * @param lethal whether the player falls, to that fatigue too
 * @param rolled whether the figures depend on a roll
 */
public record Preview(
        int dealt,
        int incoming,
        int blocked,
        List<Integer> kills,
        int fatigue,
        boolean wins,
        boolean lethal,
        boolean rolled) {
    public int taken() {
        return incoming - blocked;
    }

    /** For a run in combat. */
    public static Preview of(ForgeRun run) {
        ForgeRun trial = run.blindCopy();
        Fight fight = trial.fight();
        Tally tally = new Tally();
        trial.apply(Actions.END_TURN, tally);
        return new Preview(
                tally.dealt,
                tally.lost + tally.blocked,
                tally.blocked,
                tally.kills,
                tally.fatigue,
                fight.foes.isEmpty(),
                fight.player.hp == 0,
                fight.aimedAtRandom);
    }

    private static final class Tally implements Events {
        final List<Integer> kills = new ArrayList<>();
        int dealt;
        int lost;
        int blocked;
        int fatigue;
        boolean nextTurn;

        @Override
        public void emit(Kind kind, int source, int target, int amount) {
            switch ((ForgeEvent) kind) {
                case HIT, BLEED -> dealt += amount;
                case KILL -> kills.add(target);
                case TURN_OVER -> nextTurn = true;
                case BLOCKED -> blocked += nextTurn ? 0 : amount;
                case HURT -> {
                    fatigue += nextTurn ? amount : 0;
                    lost += nextTurn ? 0 : amount;
                }
                default -> {}
            }
        }
    }
}
