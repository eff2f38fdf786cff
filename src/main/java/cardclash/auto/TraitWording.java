package cardclash.auto;

/** Words for what heroes and relics change. */
final class TraitWording {
    private TraitWording() {}

    static String grant(Phrases words, Traits.Grant grant) {
        return switch (grant.reach()) {
                    case ALL -> "your cards gain ";
                    case FIRST -> "your first card each battle gains ";
                    case QUIET -> "each turn, your first card that neither attacks nor plays more cards gains ";
                    case NAMED -> Source.titleOf(grant.cardId()) + " gains ";
                }
                + Wording.quoted(words, grant.script());
    }

    static String modifier(Phrases words, Traits.Modifier modifier) {
        Check check = modifier.condition();
        String change = change(words, modifier.stat(), words.folded(modifier.amount(), 0));
        return check == null ? change : change + when(words, check);
    }

    private static String when(Phrases words, Check check) {
        if (check.kind() == Check.Kind.BOTH && asks(check.parts().get(0), Value.Kind.FIRE_CARD)) {
            return when(words, check.parts().get(0)) + when(words, check.parts().get(1));
        } else if (asks(check, Value.Kind.FIRE_CARD)) {
            return " with cards that have \"fire\" in their name";
        } else if (asks(check, Value.Kind.DODGED)) {
            return " after you dodge, until your next turn ends";
        }
        return asks(check, Value.Kind.OWN_TURN) ? " on your own turn" : " while " + words.condition(check);
    }

    private static boolean asks(Check check, Value.Kind kind) {
        Value value = check.kind() == Check.Kind.ABOVE_ZERO ? Phrases.bare(check.left()) : null;
        return value != null && value.kind() == kind && !value.foe();
    }

    private static String change(Phrases words, Stat stat, Sum sum) {
        String amount = words.sum(sum);
        return switch (stat) {
            case HITS -> "your hits deal " + words.amount(sum, "extra damage");
            case CRIT_CHANCE -> "+" + amount + "% chance to crit";
            case DODGE_CHANCE -> "+" + amount + "% chance to dodge";
            case LIFESTEAL -> "your hits have " + amount + "% lifesteal";
            case HIT_PERCENT -> "your hits deal " + percent(sum) + " damage";
            case HEAL_PERCENT -> "you heal " + percent(sum);
            case HEALS -> "your heals give " + words.amount(sum, "extra HP");
            case HEAL_TO_DAMAGE -> "your healing damages the enemy instead";
            case HALVE_HITS -> "your cards' own damage is halved, before bonuses";
            case IMMUNE ->
                sum.plain() >= Limits.FIGURE
                        ? "you take no damage"
                        : "damage of " + amount + " or less to you becomes 0";
            case ARMOR_TO_STRENGTH -> "armor you would gain becomes strength";
            case MIN_BURN -> "your burn is never below " + amount;
            case DOUBLE_BURN -> "burn you apply is doubled";
            case DOUBLE_BLEED -> "bleed you apply is doubled";
            case SHOCK_LINGERS -> "when a turn ends, the enemy's shock halves instead of clearing";
            case MAX_ROLLS -> "random amounts, such as 1-3, always roll their highest";
            case PLAY_AS_PASSES -> "a card that would play more cards repeats that many times instead";
            case CARD_LIMIT -> "you can play only " + words.counted(sum, "card") + " per turn";
            case ROUND_LIMIT -> "the battle ends after round " + amount + ", and the higher HP wins";
            case HP_GOAL -> "you win the battle on reaching " + words.amount(sum, "HP");
            case DEVOUR ->
                "your hits cost the enemy no HP. Instead, it trashes a card for every " + amount + " damage they deal";
            case WARD ->
                "damage from your hits becomes your armor instead. After the last round, your armor counts as HP";
            case ENEMY_FIRST -> "the enemy goes first in every round";
            case ORDER_BY_ID -> "you draw your cards by name, A to Z";
            case ORDER_BY_DAMAGE -> "you draw your cards by damage, highest first";
            case ORDER_ARRANGED -> "you draw your cards in the order you arrange in Manage Deck";
            case MAX_HP -> "+" + amount + " max HP";
            case DOUBLE_HP -> "your max HP is doubled, as is any HP you must reach to win";
            case BLIND_DRAFT -> "your cards are drafted for you at random";
            case UPGRADES_DOUBLED -> "drafts are twice as likely to offer an upgrade";
            case UPGRADES_CERTAIN -> "every draft offers an upgrade, if you have a card that can take one";
            case OWNED_WEIGHT -> "cards you own are offered " + amount + "% more often";
            case MAY_DELETE -> "from fight 2, you may delete a card instead of drafting one";
            case EXTRA_PICKS -> "take " + words.counted(sum, "extra card") + " in each draft";
            case ONE_LIFE -> "you have one life. Win every fight in a row to see the true ending";
        };
    }

    private static String percent(Sum change) {
        return Math.abs(change.plain()) + (change.plain() < 0 ? "% less" : "% more");
    }
}
