package cardclash.forge;

import cardclash.core.data.Rng;

/**
 * The numbers that may be tuned with the lab. Every other number of the rules is fixed.
 *
 * @param floorsPerEnemy how many floors pass before encounters gain an enemy
 * @param hpPerFloor enemy HP gained per floor, in percent of the base
 * @param attackPerFloor the same for attacks
 */
record Balance(
        int firstEnemies,
        int floorsPerEnemy,
        int hpPerFloor,
        int attackPerFloor,
        int killCredits,
        int killCreditsPerFloor,
        int winCredits,
        int winCreditsPerFloor,
        int shopCards,
        int shopRelics) {
    /** The numbers that the worked examples assume. */
    static final Balance UNTUNED = new Balance(2, 4, 25, 15, 20, 5, 150, 30, 3, 2);

    /** Enemies grow faster than that, or the search bot would win more than its target allows. */
    static final Balance CURRENT = new Balance(2, 4, 36, 20, 20, 5, 150, 30, 3, 2);

    static final int MAX_ENEMIES = 5;

    int enemies(int floor) {
        return Math.min(MAX_ENEMIES, firstEnemies + (floor - 1) / floorsPerEnemy);
    }

    int hp(int base, int floor) {
        return Math.max(1, base * (100 + hpPerFloor * (floor - 1)) / 100);
    }

    int attack(int base, int floor) {
        return base * (100 + attackPerFloor * (floor - 1)) / 100;
    }

    Rarity rollTier(Rng rng, int floor) {
        if (floor <= 2) {
            return floor == 1 ? Rarity.roll(rng, 65, 35) : Rarity.roll(rng, 40, 60);
        }
        return floor <= 4 ? Rarity.roll(rng, 20, 50) : Rarity.roll(rng, 10, 35);
    }
}
