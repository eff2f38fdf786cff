package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/**
 * A number or switch that heroes, relics and enemies change. Its text is its help too, and one with a slot has an
 * example of what goes there.
 */
public enum Stat implements Word {
    HITS("your hits deal {extra damage}", Slot.amount(-Slot.MOST, Slot.MOST), 3),
    CRIT_CHANCE("+{%} chance to [crit]", Slot.AMOUNT, 25),
    DODGE_CHANCE("+{%} chance to [dodge]", Slot.AMOUNT, 25),
    LIFESTEAL_SHARE("your hits have {%} [lifesteal]", Slot.AMOUNT, 25),
    HIT_PERCENT("your hits deal {% more} damage", Slot.amount(-100, Slot.MOST), 50),
    HEAL_PERCENT("you heal {% more}", Slot.amount(-100, Slot.MOST), 50),
    HEALS("your heals give {extra HP}", Slot.amount(-Slot.MOST, Slot.MOST), 2),
    HEAL_TO_DAMAGE("your healing damages the enemy instead"),
    HALVE_HITS("your cards' own damage is halved, before bonuses"),
    IMMUNE("damage of {} or less to you becomes 0", Slot.AMOUNT, 2),
    ARMOR_TO_STRENGTH("[armor] you would gain becomes [strength]"),
    MIN_BURN("your [burn] is never below {}", Slot.AMOUNT, 3),
    DOUBLE_BURN("[burn] you apply is doubled"),
    DOUBLE_BLEED("[bleed] you apply is doubled"),
    SHOCK_LINGERS("when a turn ends, the enemy's [shock] halves instead of clearing"),
    MAX_ROLLS("random amounts, such as 1 to 3, always roll their highest"),
    PLAY_AS_PASSES("a card that would play more cards [repeats|repeat] that many times instead"),
    CARD_LIMIT("you can play only {1 card|cards} per turn", Slot.amount(1, Limits.CARDS_PER_TURN), 2),
    DEVOUR(
            "your hits cost the enemy no HP. Instead, it [trashes|trash] a card for every {} damage they deal",
            Slot.number(1, Slot.MOST),
            6),
    ORDER_BY_ID("you draw your cards by name, A to Z"),
    ORDER_BY_DAMAGE("you draw your cards by damage, highest first"),

    // The rest are for heroes and relics alone.
    ROUND_LIMIT("the battle ends after round {}, and the higher HP wins", Slot.amount(1, Slot.MOST), 10),
    HP_GOAL("you win the battle on reaching {HP}", Slot.AMOUNT, 60),
    WARD("damage from your hits becomes your [armor] instead. After the last round, your [armor] counts as HP"),
    ENEMY_FIRST("the enemy goes first in every round"),

    // The rest matter between battles, where there is nothing for a condition to read.
    ORDER_ARRANGED("you draw your cards in the order you arrange in Manage Deck"),
    EXTRA_HP("+{} max HP", Slot.NUMBER, 5),
    DOUBLE_HP("your max HP is doubled, as is any HP you must reach to win"),
    BLIND_DRAFT("your cards are drafted for you at random"),
    UPGRADES_DOUBLED("drafts are twice as likely to offer an upgrade"),
    UPGRADES_CERTAIN("every draft offers an upgrade, if you have a card that can take one"),
    OWNED_WEIGHT("cards you own are offered {%} more often", Slot.NUMBER, 50),
    MAY_DELETE("from fight 2, you may delete a card instead of drafting"),
    EXTRA_PICKS("take {1 extra card|extra cards} in each draft", Slot.NUMBER, 1),
    ONE_LIFE("you have one life. Win every fight in a row to see the true ending");

    public static final List<Stat> ALL = List.of(values());
    static final List<Stat> OF_EITHER_SIDE = ALL.subList(0, ROUND_LIMIT.ordinal());

    final String template;
    private final Usage usage;

    Stat(String template) {
        this.template = template;
        usage = new Usage(Role.STAT, Text.idOf(this));
        usage.help(help(1), usage.id());
    }

    Stat(String template, Slot slot, int example) {
        this.template = template;
        usage = new Usage(Role.STAT, Text.idOf(this), slot.or(1));
        usage.help(help(example), usage.id() + " " + example);
    }

    static {
        for (Stat stat : ALL.subList(0, ORDER_ARRANGED.ordinal())) {
            stat.usage.conditional(stat != ORDER_BY_ID && stat != ORDER_BY_DAMAGE);
        }
    }

    private String help(int example) {
        return Text.capitalised(
                        new RuleText(new RuleWording(0, null, false).fill(template, Amount.of(example))).plain())
                + ".";
    }

    @Override
    public Usage usage() {
        return usage;
    }
}
