package cardclash.forge;

import java.util.List;

/** A number that the rules read and that relics and zones change. In the wording, # is the change, @ the result and ~ a percentage in words. */
public enum Stat {
    ENERGY(3, "+# energy at every refill."),
    OPENING_ENERGY(0, "+# energy on a combat's first turn."),
    HAND_SIZE(5, "Hand size +#."),
    OPENING_HAND(0, "Opening hand size +#."),
    THRESHOLD(4, "Static's overload threshold +#."),
    TEMPO_CAP(6, "The Tempo cap is @."),
    TEMPO_DECAY(0, "At round end, Tempo falls by # instead of to 0."),
    FIRST_PULSE_FREE(0, "Your first Pulse card each turn is free."),
    FIRST_OF_TYPE_DISCOUNT(0, "Each turn, your first card of each type costs # less."),
    FIRST_CARD_TWICE(0, "Your first card each turn triggers a second time, without Echo."),
    STAR_SLOTS(0, "Every sequence has # ★ slots, which any card fills."),
    HIT_BONUS(0, "Attacks get +# per hit."),
    FIRST_SAW_BONUS(0, "Your first Saw card each turn, if an attack, gets +# per hit."),
    EXHAUST_BONUS(0, "Attacks get +# per hit for each card in your exhaust pile."),
    ECHO_PERCENT(150, "Echo multiplies by @% instead of 150%."),
    CARD_PERCENT(100, "Damage and shield from your cards are ~."),
    IGNORE_ARMOR(0, "Every hit of yours skips armor."),
    SPLASH(
            0,
            "When a card deals " + Strikes.SPLASH_FROM + " or more to one enemy, every other enemy takes a hit of #."),
    PAIR_BONUS(0, "At End Turn, deal # extra damage for each pair of same-type cards played."),
    BURST_DAMAGE(12, "A Forge Burst deals @ damage."),
    CARD_SHIELD(0, "Cards that give shield give # more."),
    BIG_SHIELD_BONUS(0, "A card that gives " + Shields.BIG + " or more shield gives # more."),
    KEEP_SHIELD(0, "Your shield is not reset at round end."),
    LAST_STAND(0, "Once per combat, when you would drop to 0 HP, you hold at 1 until that play or End Turn is over."),
    PURGE_DRAWN_GLITCH(0, "A drawn Glitch is exhausted, and you draw again."),
    FORGE_DRAWN_GLITCH(0, "A drawn Glitch becomes a random uncommon card for this combat."),
    RESHUFFLE_DRAW(0, "Each reshuffle adds # cards to the draw in progress."),
    FATIGUE_PERCENT(100, "Fatigue is ~."),
    ENEMY_ATTACK(0, "Enemies attack for +#."),
    ENEMY_PERCENT(100, "Enemy attacks are ~."),
    SEE_SEQUENCE(0, "Next turn's sequence is shown."),
    SEE_DRAW(0, "The top # cards of your draw pile are shown, in order."),
    GLITCH_SWAPS(0, "Free action, up to # times a turn: discard a Glitch from your hand and draw 1."),
    REWRITES(
            0,
            "Free action, # times per combat: a card in hand becomes any non-junk card that your deck has held, until the combat ends."),
    ZONE_DAMAGE_PERCENT(100, "Your hits and enemy attacks are ~."),
    ZONE_SHIELD_PERCENT(100, "Shield gains on both sides are ~."),
    SILENCE(0, "Non-junk cards lose every keyword but Modal and Volatile, and apply no statuses.");

    static final List<Stat> ALL = List.of(values());

    final int base;
    private final String words;

    Stat(int base, String words) {
        this.base = base;
        this.words = words;
    }

    private static String scaled(int percent) {
        return percent == 100
                ? "doubled"
                : percent == -50 ? "halved" : Math.abs(percent) + (percent < 0 ? "% smaller" : "% bigger");
    }

    String text(int change) {
        String counted = change == 1 ? words.replace("# times", "once").replace("# ★ slots", "a ★ slot") : words;
        return counted.replace("~", scaled(change))
                .replace("+#", change < 0 ? "#" : "+#")
                .replace("#", String.valueOf(change))
                .replace("@", String.valueOf(base + change));
    }
}
