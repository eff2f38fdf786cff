package cardclash.classic.battle;

import cardclash.classic.content.Content;
import cardclash.classic.content.Enemy;
import cardclash.classic.content.Intent;
import cardclash.classic.content.Numbers;
import cardclash.core.data.Rng;

/** The enemy of one battle, as it stands. */
public final class Foe {
    private static final int CHAMPION_EVERY = 5;

    private final Numbers numbers;
    public final Enemy enemy;
    public final int battle;
    public int hp;
    public int block;
    public int poison;
    public int step;

    /** The player's turns so far. */
    public int turns;

    public Foe(Numbers numbers, Enemy enemy, int battle, int step) {
        this.numbers = numbers;
        this.enemy = enemy;
        this.battle = battle;
        this.step = step;
        hp = maxHp();
    }

    public static Foe of(Content content, int battle, Rng rng) {
        Enemy enemy = content.enemyOf(battle, rng);
        return new Foe(
                content.numbers(), enemy, battle, rng.below(enemy.actions().size()));
    }

    public Foe copy() {
        Foe copy = new Foe(numbers, enemy, battle, step);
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
    public boolean followsChampion() {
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
        return enemy.baseHp() + numbers.hpPerBattle() * (battle - 1) + (champion() ? numbers.championHp() : 0);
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
