package cardclash.auto.battle;

import cardclash.auto.content.Enemy;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.core.playbook.Blows;

/** Tells what is behind each loss of HP in a battle, on either side. */
public final class Causes {
    private Causes() {}

    /** Plays the battle. */
    public static void tell(Battle battle, Blows out) {
        int[] hp = {battle.player.hp, battle.enemy.hp};
        battle.play((kind, source, target, amount) -> {
            int lost = hp[target] - battle.side(target).hp;
            hp[target] -= lost;
            if (lost > 0 && target == AutoEvent.PLAYER) {
                out.taken(name(battle, source), lost);
            } else if (lost > 0) {
                out.dealt(battle.cause().title(), lost);
            }
        });
        if (!Verdict.isPlain(battle)) {
            out.decided(Verdict.of(battle));
        }
    }

    private static String name(Battle battle, int side) {
        Source cause = battle.cause();
        if (cause instanceof Status || cause instanceof Enemy) {
            return cause.title();
        }
        return (side == AutoEvent.PLAYER
                        ? "Your "
                        : battle.enemy.lineup.leader().title() + "'s ")
                + cause.title();
    }
}
