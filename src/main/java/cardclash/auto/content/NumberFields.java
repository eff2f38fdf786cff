package cardclash.auto.content;

import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.rule.Help;
import java.util.List;

/** The [numbers] of a pack. */
final class NumberFields {
    private static final int MAX_OFFERS = 12;

    /** The limits on rounds, cards and repeats multiply, so a player's pack could keep one battle going for hours. */
    private static final int WORK_WITH_PACKS = 50_000;

    private static final Field<Integer> LIVES = Field.number("lives", 1, 99, "The losses that end a run.");
    private static final Field<Integer> HP_PER_WIN = Field.number("hp-per-win", 0, 999, "The max HP that a win adds.");
    private static final Field<Integer> FIRST_CARD_OFFERS = offers("first-card-offers", 1, "Cards in the first draft.");
    private static final Field<Integer> FIRST_CARD_PICKS = picks("first-card-picks");
    private static final Field<Integer> CARD_OFFERS = offers("card-offers", 1, "Cards in each later draft.");
    private static final Field<Integer> CARD_PICKS = picks("card-picks");
    private static final Field<Boolean> MAY_PASS = Field.yesOrNo("may-pass", "A draft may be left with picks unused.");
    private static final Field<Boolean> MERGING =
            Field.yesOrNo("merging", "A second copy on offer may be taken as an upgrade of the first.");
    private static final Field<Integer> REROLLS =
            Field.number("rerolls", 0, 99, "New offers that a whole run may ask for.");
    private static final Field<Integer> BUILD_OFFERS =
            offers("build-offers", 0, "Cards in a later draft that have the deck's commonest tag.");
    private static final Field<Boolean> FUSSY_CHARMS =
            Field.yesOrNo("fussy-charms", "A charm is refused where it would do nothing.");
    private static final Field<Integer> ENEMY_HP_PERCENT =
            Field.number("enemy-hp-percent", 1, 999, "Scales every enemy's HP.");

    private static final Field<Integer> ENDLESS_STRENGTH = Field.number(
            "endless-strength",
            0,
            99,
            "The strength that enemies gain with each fight past the tenth; 0 for no such fights.");
    private static final Field<Integer> DUEL_HP =
            Field.number("duel-hp-times", 1, 99, "Multiplies both sides' HP in a duel.");
    private static final Field<Integer> POINTS_PER_HP =
            Field.number("points-per-hp", 0, 99, "What a win scores for each HP left.");
    private static final Field<Integer> POINTS_PER_ROUND =
            Field.number("points-per-round", 0, 99, "What a win scores for each round that it had to spare.");
    private static final Field<Integer> SCORE_PERCENT = Field.number("score-percent", 1, 999, "Scales the score.");
    private static final Field<Integer> RELIC_OFFERS = offers("relic-offers", 0, "Relics to take one of.");
    private static final Field<Integer> SHOP_OFFERS = offers("shop-offers", 0, "Shops to enter one of.");
    private static final Field<Integer> POTION_OFFERS = offers("potion-offers", 1, "Potions in their shop.");
    private static final Field<Integer> POTION_PICKS = picks("potion-picks");
    private static final Field<Integer> COMMON_WEIGHT = weight("common", 1);
    private static final Field<Integer> RARE_WEIGHT = weight("rare", 0);
    private static final Field<Integer> MYTHIC_WEIGHT = weight("mythic", 0);
    private static final Field<Integer> COLOUR_WEIGHT =
            Field.number("colour-weight", 1, 99, "Multiplies the weight of cards in the hero's colour.");
    private static final Field<Integer> UPGRADE_CHANCE =
            Field.number("upgrade-chance", 0, 100, "The percent of later drafts that offer an upgrade.");
    private static final Field<Integer> ENEMY_HP = Field.number("enemy-hp", 1, 999, "An enemy's usual HP in fight 1.");
    private static final Field<Integer> ENEMY_HP_PER_WIN =
            Field.number("enemy-hp-per-win", 0, 999, "What each win adds to that.");
    private static final Field<Integer> ENEMY_CARDS =
            Field.number("enemy-cards", 1, 99, "An enemy's cards in fight 1. Each win adds one.");
    private static final Field<List<Integer>> ENEMY_PACE = Field.numbers(
            "enemy-pace", Balance.FIGHTS, 0, 999, "For each fight, the turns to an enemy's extra play; 0 for never.");
    private static final Field<Integer> ROUNDS = Field.number("rounds", 1, 999, "After this round the higher HP wins.")
            .tunedAs("limits.rounds");
    private static final Field<Integer> CARDS_PER_TURN = Field.number(
                    "cards-per-turn", 1, Limits.CARDS_PER_TURN, "The most cards in a turn, casts included.")
            .tunedAs("limits.cardsPerTurn");
    private static final Field<Integer> BLEED_DAMAGE = Field.number(
                    "bleed-damage", 0, 999, "The HP that a stack of bleed costs.")
            .tunedAs("limits.bleedDamage");

    static final Kind KIND = Kind.single(
            "numbers",
            LIVES,
            HP_PER_WIN,
            FIRST_CARD_OFFERS,
            FIRST_CARD_PICKS,
            CARD_OFFERS,
            CARD_PICKS,
            MAY_PASS,
            MERGING,
            REROLLS,
            BUILD_OFFERS,
            FUSSY_CHARMS,
            RELIC_OFFERS,
            SHOP_OFFERS,
            POTION_OFFERS,
            POTION_PICKS,
            COMMON_WEIGHT,
            RARE_WEIGHT,
            MYTHIC_WEIGHT,
            COLOUR_WEIGHT,
            UPGRADE_CHANCE,
            ENEMY_HP,
            ENEMY_HP_PER_WIN,
            ENEMY_CARDS,
            ENEMY_PACE,
            ENEMY_HP_PERCENT,
            ENDLESS_STRENGTH,
            DUEL_HP,
            POINTS_PER_HP,
            POINTS_PER_ROUND,
            SCORE_PERCENT,
            ROUNDS,
            CARDS_PER_TURN,
            BLEED_DAMAGE);

    private NumberFields() {}

    private static Field<Integer> offers(String key, int least, @Help String help) {
        return Field.number(key, least, MAX_OFFERS, help);
    }

    private static Field<Integer> picks(String key) {
        return offers(key, 1, "How many of those are taken.");
    }

    private static Field<Integer> weight(String rarity, int least) {
        return Field.number(
                rarity + "-weight", least, 99, "How often a " + rarity + " card is offered, beside others.");
    }

    static Balance balance(Entry in) {
        return new Balance(
                in.get(LIVES),
                in.get(HP_PER_WIN),
                in.get(FIRST_CARD_OFFERS),
                in.get(FIRST_CARD_PICKS),
                in.get(CARD_OFFERS),
                in.get(CARD_PICKS),
                in.get(RELIC_OFFERS),
                in.get(SHOP_OFFERS),
                in.get(POTION_OFFERS),
                in.get(POTION_PICKS),
                in.get(COMMON_WEIGHT),
                in.get(RARE_WEIGHT),
                in.get(MYTHIC_WEIGHT),
                in.get(COLOUR_WEIGHT),
                in.get(UPGRADE_CHANCE),
                in.get(ENEMY_HP),
                in.get(ENEMY_HP_PER_WIN),
                in.get(ENEMY_CARDS),
                in.get(ENEMY_PACE),
                in.get(ENEMY_HP_PERCENT),
                in.get(ENDLESS_STRENGTH),
                in.get(DUEL_HP),
                in.get(FUSSY_CHARMS),
                new Balance.Drafting(in.get(MAY_PASS), in.get(MERGING), in.get(REROLLS), in.get(BUILD_OFFERS)),
                new Balance.Scoring(in.get(POINTS_PER_HP), in.get(POINTS_PER_ROUND), in.get(SCORE_PERCENT)));
    }

    static Limits limits(Entry in, boolean builtIn) {
        return new Limits(
                in.get(ROUNDS),
                in.get(CARDS_PER_TURN),
                in.get(BLEED_DAMAGE),
                builtIn ? Integer.MAX_VALUE : WORK_WITH_PACKS);
    }
}
