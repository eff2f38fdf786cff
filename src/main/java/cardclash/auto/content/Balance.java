package cardclash.auto.content;

import java.util.List;

/** The numbers between battles, which {@link NumberFields} explains. Those within a battle are {@link Limits}. */
public record Balance(
        int lives,
        int hpPerWin,
        int firstCardOffers,
        int firstCardPicks,
        int cardOffers,
        int cardPicks,
        int relicOffers,
        int shopOffers,
        int potionOffers,
        int potionPicks,
        int commonWeight,
        int rareWeight,
        int mythicWeight,
        int colourWeight,
        int upgradeChance,
        int enemyHp,
        int enemyHpPerWin,
        int enemyCards,
        List<Integer> enemyPace,
        int enemyHpPercent,
        int endlessStrength,
        int duelHpTimes,
        boolean fussyCharms,
        Drafting drafting,
        Scoring scoring) {
    public record Drafting(boolean mayPass, boolean merging, int rerolls, int buildOffers) {}

    public record Scoring(int perHp, int perSpareRound, int percent) {}

    public static final int FIGHTS = 10;

    /** 0 for a card that is never offered. */
    public int weight(Card card) {
        return switch (card.rarity()) {
            case COMMON -> commonWeight;
            case RARE -> rareWeight;
            case MYTHIC -> mythicWeight;
            case BASIC, ENEMY, POTION -> 0;
        };
    }
}
