package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.pack.Field;
import cardclash.core.rule.Help;

/** The numbers of [numbers]. */
public enum Balance {
    HP(1, 999, "The player's HP at the start."),
    MAX_ENERGY(0, 99, "Energy at each refill."),
    HAND_SIZE(0, 10, "Cards in each new hand."),
    THRESHOLD(1, 99, "The Static that overloads."),
    TEMPO_CAP(0, 99, "The most Tempo."),
    BURST_DAMAGE(0, 999, "A Forge Burst's damage."),
    LONG_SEQUENCE_FLOOR(1, 99, "From here, sequences have three slots."),
    FIRST_ENEMIES(1, Limits.MAX_ENEMIES, "Enemies on floor 1."),
    FLOORS_PER_ENEMY(1, 999, "Floors before one more joins them."),
    HP_PER_FLOOR(0, 999, "Enemy HP gained per floor, in percent."),
    ATTACK_PER_FLOOR(0, 999, "The same for attacks."),
    HP_STEP(0, 999, "Enemy HP gained once more after floor 1, in percent."),
    ATTACK_STEP(0, 999, "The same for attacks."),
    HP_PERCENT(1, 999, "Every enemy's HP, in percent."),
    ATTACK_PERCENT(1, 999, "The same for their attacks."),
    BOSS_HP_PERCENT(1, 999, "The same again for a boss's HP."),
    ELITE_HP_PERCENT(1, 999, "Enemy HP behind an elite door, in percent."),
    ELITE_ATTACK_PERCENT(1, 999, "The same for their attacks."),
    THIRD_DOOR_PERCENT(0, 100, "The chance of three doors in place of two."),
    SCORE_PERCENT(1, 999, "What the score is multiplied by, in percent."),
    USUAL_ZONE_PERCENT(0, 100, "The chance of a usual zone."),
    KILL_CREDITS(0, 999, "Credits for a kill."),
    KILL_CREDITS_PER_FLOOR(0, 999, "What each floor adds to that."),
    WIN_CREDITS(0, 999, "Credits for a win."),
    WIN_CREDITS_PER_FLOOR(0, 999, "What each floor adds to that."),
    BURST_CREDITS(0, 999, "Credits for a Forge Burst."),
    PATTERN_CREDITS(0, 999, "More for each, after the win."),
    NO_DAMAGE_CREDITS(0, 999, "Credits for a win unharmed."),
    SPEED_CREDITS(0, 999, "Credits for a quick win."),
    SPEED_ROUNDS(0, 99, "The most rounds of a quick win."),
    SKIP_CREDITS(0, 999, "Credits in place of a card."),
    EVENT_PERCENT(0, 100, "The chance of an event."),
    EVENT_PURSE_PERCENT(0, 100, "An event stays away if its credits are less than this share of the player's."),
    REST_EVERY(1, 99, "Floors between rests."),
    REST_PERCENT(0, 100, "The share of max HP that a rest heals."),
    SHOP_HEAL_PERCENT(0, 100, "The same for a shop."),
    SHOP_CARDS(0, Limits.MAX_SHOP_CARDS, "Cards in the first shop."),
    SHOP_RELICS(0, Limits.MAX_SHOP_RELICS, "Relics in the first shop."),
    COMMON_PRICE(0, 999, "A common card's price."),
    UNCOMMON_PRICE(0, 999, "An uncommon card's price."),
    RARE_PRICE(0, 999, "A rare card's price."),
    SERVICE_PRICE(0, 999, "The price of the first upgrade or removal."),
    SERVICE_PRICE_STEP(0, 999, "What each one bought adds to that."),
    REFRESH_PRICE(0, 999, "The price of new stock."),
    REFRESHES(0, Limits.MAX_REFRESHES, "How often a visit allows it.");

    final Field<Integer> field;

    Balance(int least, int most, @Help String help) {
        field = Field.number(Text.idOf(this), least, most, help);
    }

    static {
        // In the lab, ".hp" ends the name of an enemy's HP alone.
        HP.field.tunedAs("playerHp");
    }
}
