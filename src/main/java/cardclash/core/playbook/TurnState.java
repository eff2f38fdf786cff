package cardclash.core.playbook;

/**
 * The figures by which two ways to play a turn are compared.
 *
 * @param enemyHp of all enemies together
 * @param assets a rough sum of what will pay in later turns, such as poison on an enemy
 * @param bursts Forge Bursts so far in this battle
 */
public record TurnState(int hp, int enemyHp, int enemies, int assets, int bursts) {}
