package cardclash.auto.run;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Fighter;
import cardclash.core.playbook.BattleBook;

/**
 * How a battle ended, for bots and the lab. Unlike a {@link Result}, it lasts until the next battle's end.
 *
 * @param fight its number, from 1
 * @param health the player's, per mille
 */
public record LastBattle(int fight, int health, int enemyHealth, int rounds, boolean hitLimit) {
    public static final int FULL = 1000;

    static LastBattle of(Battle battle) {
        return new LastBattle(
                battle.fightsWon() + 1,
                healthOf(battle.side(AutoEvent.PLAYER)),
                healthOf(battle.side(AutoEvent.ENEMY)),
                battle.round(),
                battle.outcome() == Battle.Outcome.ROUND_LIMIT);
    }

    private static int healthOf(Fighter side) {
        return Math.min(FULL, BattleBook.perMille(side.hp(), side.maxHp()));
    }
}
