package cardclash.forge.battle;

/**
 * What an enemy will do if the turn ends now.
 *
 * @param value the attack's final size, or the shield that it gains
 * @param baseAttack its attack scaled to the floor, before any bonus
 * @param charging whether its next round brings a far bigger attack
 */
public record Intent(boolean attack, int value, int baseAttack, boolean frozen, boolean charging) {}
