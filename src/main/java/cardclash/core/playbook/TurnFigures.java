package cardclash.core.playbook;

/**
 * A moment of a run in the figures that the player sees.
 *
 * @param enemyHp of all enemies together
 * @param taken the damage that End Turn would let through now
 * @param dealt the damage that End Turn would deal now
 * @param energy what is left to spend on cards this turn
 */
public record TurnFigures(int hp, int enemyHp, int taken, int dealt, int energy) {}
