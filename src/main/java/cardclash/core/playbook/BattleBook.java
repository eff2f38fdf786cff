package cardclash.core.playbook;

import cardclash.core.game.Game;

/** What a bot needs of a mode to fight a battle. A book never changes, so threads may share one. */
public interface BattleBook<G extends Game<G>> {
    /** Whether a battle is being fought, its mulligan included. */
    boolean inBattle(G game);

    int battlesWon(G game);

    /** Thousandths of max HP. After a battle, how it ended: 0 for the side that fell. */
    int ownHealth(G game);

    /** As {@link #ownHealth}, for the other side. */
    int enemyHealth(G game);

    /** Whether two legal actions are one move to a player, as playing either of two Strikes is. */
    boolean alike(G game, int action, int other);

    /** HP in thousandths, rounded up so that only the fallen have 0. */
    static int perMille(int hp, int maxHp) {
        int scale = 1 + maxHp / 1_000_000;
        return hp <= 0 ? 0 : Math.max(1, (hp / scale * 1000 + maxHp / scale - 1) / (maxHp / scale));
    }
}
