package cardclash.classic.content;

import cardclash.core.rule.Dice;

/** What Classic's words can read and do in a battle. */
public interface Fighters extends Dice {
    int hp();

    int maxHp();

    int block();

    int energy();

    int handSize();

    int enemyHp();

    int enemyBlock();

    int enemyPoison();

    void hitEnemy(int damage);

    void poisonEnemy(int amount);

    void gainBlock(int amount);

    void gainEnergy(int amount);

    void heal(int amount);

    void loseHp(int amount);

    void draw(int count);
}
