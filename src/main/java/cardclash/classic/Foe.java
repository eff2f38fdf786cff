package cardclash.classic;

import cardclash.core.data.Rng;
import java.util.List;

/** The enemy of one battle, as it stands. */
public final class Foe {
    private static final int CHAMPION_EVERY = 5;
    private static final int CHAMPION_HP = 28;
    private static final int HP_PER_BATTLE = 6;

    final Enemy enemy;
    final int battle;
    int hp;
    int block;
    int poison;
    int step;

    /** The player's turns so far. */
    int turns;

    Foe(Enemy enemy, int battle, int step) {
        this.enemy = enemy;
        this.battle = battle;
        this.step = step;
        hp = maxHp();
    }

    static Foe of(List<Enemy> enemies, int battle, Rng rng) {
        Enemy enemy = enemies.get(Math.min((battle - 1) / 2, enemies.size() - 1));
        return new Foe(enemy, battle, rng.below(enemy.actions().size()));
    }

    Foe copy() {
        Foe copy = new Foe(enemy, battle, step);
        copy.hp = hp;
        copy.block = block;
        copy.poison = poison;
        copy.turns = turns;
        return copy;
    }

    public boolean champion() {
        return battle % CHAMPION_EVERY == 0;
    }

    /** Whether an earlier battle of the run was against a champion. */
    boolean followsChampion() {
        return battle > CHAMPION_EVERY;
    }

    public String name() {
        return champion() ? "Leaderboard Champion" : enemy.name();
    }

    public String art() {
        return enemy.art();
    }

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return enemy.baseHp() + HP_PER_BATTLE * (battle - 1) + (champion() ? CHAMPION_HP : 0);
    }

    public int block() {
        return block;
    }

    public int poison() {
        return poison;
    }

    /** What it will do at End Turn, with the final number. */
    public Intent intent() {
        Intent action = enemy.actions().get(step);
        return new Intent(action.attack(), action.valueIn(battle));
    }
}
