package cardclash.auto;

import cardclash.core.data.Identified;

/** A number or switch that heroes and relics change. In a rule it is written {@code id amount [if condition]}. */
public enum Stat implements Identified {
    HITS("hits"),
    CRIT_CHANCE("crit-chance"),
    DODGE_CHANCE("dodge-chance"),
    LIFESTEAL("lifesteal-share"),
    /** Both are changes to 100%. */
    HIT_PERCENT("hit-percent"),
    HEAL_PERCENT("heal-percent"),
    HEALS("heals"),
    HEAL_TO_DAMAGE("heal-to-damage"),
    HALVE_HITS("halve-hits"),
    /** Damage up to this much becomes 0. */
    IMMUNE("immune"),
    ARMOR_TO_STRENGTH("armor-to-strength"),
    MIN_BURN("min-burn"),
    DOUBLE_BURN("double-burn"),
    DOUBLE_BLEED("double-bleed"),
    SHOCK_LINGERS("shock-lingers"),
    MAX_ROLLS("max-rolls"),
    PLAY_AS_PASSES("play-as-passes"),
    /** The lowest one counts. */
    CARD_LIMIT("card-limit"),
    ROUND_LIMIT("round-limit"),
    HP_GOAL("hp-goal"),
    /** Dealt damage fills a meter instead, and each full so much trashes a card of the foe's. */
    DEVOUR("devour"),
    /** Dealt damage becomes armor instead, which counts as HP at the round limit. */
    WARD("ward"),
    ENEMY_FIRST("enemy-first"),
    ORDER_BY_ID("order-by-id"),
    ORDER_BY_DAMAGE("order-by-damage"),
    ORDER_ARRANGED("order-arranged"),

    // The rest matter between battles.
    MAX_HP("extra-hp"),
    /** Max HP and HP goals double. */
    DOUBLE_HP("double-hp"),
    BLIND_DRAFT("blind-draft"),
    UPGRADES_DOUBLED("upgrades-doubled"),
    UPGRADES_CERTAIN("upgrades-certain"),
    /** Added to the 100% offer weight of cards that the deck has. */
    OWNED_WEIGHT("owned-weight"),
    MAY_DELETE("may-delete"),
    EXTRA_PICKS("extra-picks"),
    ONE_LIFE("one-life");

    static final int COUNT = values().length;

    private final String id;

    Stat(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
