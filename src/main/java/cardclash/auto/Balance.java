package cardclash.auto;

import java.util.List;

/**
 * The numbers between battles that may be tuned with the lab. Those within a battle are {@link Limits}.
 *
 * @param colourWeight what the weight of a card in the hero's colour is multiplied by
 * @param upgradeChance in percent
 * @param enemyCards the size of the first fight's enemy deck
 * @param enemyPace for each fight, how many turns an enemy takes to get an extra play; 0 for never
 */
public record Balance(
        int lives,
        int hpPerWin,
        int firstCardOffers,
        int cardOffers,
        int relicOffers,
        int shopOffers,
        int potionPicks,
        int commonWeight,
        int rareWeight,
        int mythicWeight,
        int colourWeight,
        int upgradeChance,
        int enemyHp,
        int enemyHpPerWin,
        int enemyCards,
        List<Integer> enemyPace) {
    /** The numbers that the worked examples assume. */
    static final Balance UNTUNED =
            new Balance(3, 2, 8, 4, 4, 3, 2, 12, 6, 2, 2, 20, 25, 5, 5, List.of(0, 0, 0, 4, 3, 2, 2, 1, 1, 1));

    /** Fewer offers narrow the gap between a practised drafter and a careless one, which stronger enemies cannot. */
    public static final Balance CURRENT =
            new Balance(3, 2, 5, 3, 3, 3, 2, 12, 6, 2, 2, 20, 25, 6, 5, List.of(0, 0, 0, 4, 3, 2, 2, 1, 1, 1));

    /** 0 for a card that is never offered. */
    int weight(Card card) {
        return switch (card.rarity()) {
            case COMMON -> commonWeight;
            case RARE -> rareWeight;
            case MYTHIC -> mythicWeight;
            case BASIC, ENEMY, POTION -> 0;
        };
    }
}
