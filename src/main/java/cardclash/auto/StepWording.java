package cardclash.auto;

import java.util.Objects;

/** An effect's own words, without its clauses or condition, beginning in lower case. */
final class StepWording {

    private StepWording() {}

    static String phrase(Phrases words, Step step, int level, int extraTimes) {
        String once = once(words, step, words.folded(step.amount, level));
        return step.times == null && extraTimes == 0
                ? once
                : once + " " + words.times(words.folded(step.times == null ? Sum.ONE : step.times, extraTimes));
    }

    private static String once(Phrases words, Step step, Sum amount) {
        boolean foe = step.onFoe;
        String your = foe ? "the enemy's " : "your ";
        String gain = foe ? "enemy gains " : "gain ";
        String random = Phrases.isFigure(amount) ? "of a random " : "a random ";
        return switch (step.verb) {
            case DMG -> (foe ? "deal " : "take ") + words.amount(amount, "damage");
            case HEAL -> gain + words.amount(amount, "HP");
            case PLAY ->
                (foe ? "enemy plays " : "play ")
                        + (amount.isPlain() && amount.plain() == 1 ? "another card" : words.counted(amount, "card"));
            case STATUS -> status(words, step, amount);
            case SET ->
                amount.isPlain() && amount.plain() == 0
                        ? (foe ? "enemy loses all " : "lose all ") + Phrases.name(step.status)
                        : "set " + your + Phrases.name(step.status) + " to " + words.sum(amount);
            case SET_HP ->
                isHalf(amount, Value.Kind.HP, foe)
                        ? (foe ? "enemy loses half its HP" : "lose half your HP")
                        : "set " + your + "HP to "
                                + (isHalf(amount, Value.Kind.MAX_HP, foe) ? "half" : words.sum(amount));
            case TRASH -> (foe ? "enemy trashes " : "you trash ") + words.counted(amount, "card");
            case CREATE -> "add " + words.counted(amount, Source.titleOf(step.cardId)) + " to " + your + "draw pile";
            case RANDOM_BUFF -> gain + words.amount(amount, random + "buff");
            case RANDOM_DEBUFF -> (foe ? "apply " : "gain ") + words.amount(amount, random + "debuff");
            case CLEANSE -> "remove all " + your + "statuses";
            case SHUFFLE -> "shuffle " + your + "deck";
            case END -> "end " + your + "turn";
            case NEXT -> your + "next attack gains " + Wording.quoted(words, Objects.requireNonNull(step.gift));
            case CAST -> "play " + cast(step.cast);
        };
    }

    private static boolean isHalf(Sum sum, Value.Kind kind, boolean foe) {
        Sum.Term term =
                sum.plain() == 0 && sum.terms().size() == 1 ? sum.terms().get(0) : null;
        Value value = term != null && term.form() == Sum.Form.PERCENT && term.a() == 50 ? term.value() : null;
        return value != null && value.kind() == kind && value.foe() == foe;
    }

    /** How many times the sum is this status of one side and nothing else: 1 or 2, else 0. */
    static int multipleOf(Sum sum, Status status, boolean foe) {
        for (int factor = 1; factor <= 2 && sum.plain() == 0; factor++) {
            Value value = Phrases.multiple(sum, factor);
            if (value != null && value.kind() == Value.Kind.STATUS && value.status() == status && value.foe() == foe) {
                return factor;
            }
        }
        return 0;
    }

    private static String status(Phrases words, Step step, Sum amount) {
        boolean foe = step.onFoe;
        String name = Phrases.name(step.status);
        int multiple = multipleOf(amount, step.status, foe);
        if (multiple > 0) {
            return (multiple == 1 ? "double " : "triple ") + (foe ? "the enemy's " : "your ") + name;
        }
        if (amount.isPlain() && amount.plain() < 0) {
            return (foe ? "enemy loses " : "lose ") + -amount.plain() + " " + name;
        }
        if (amount.isPlain() && isSpeltOut(step.status)) {
            return (step.status == Status.FOG
                            ? "ALL damage is reduced by 2"
                            : (foe ? "enemy" : "your") + " cards deal 1 less damage")
                    + " for the next " + (amount.plain() == 1 ? "turn" : amount.plain() + " turns");
        }
        return (!foe ? "gain " : step.status.isBuff() ? "enemy gains " : "apply ") + words.amount(amount, name);
    }

    static boolean isSpeltOut(Status status) {
        return status == Status.WEAK || status == Status.FOG;
    }

    private static String cast(Step.Cast source) {
        return switch (source) {
            case TOP_ATTACK -> "the top damage card of your deck";
            case BEST_ATTACK -> "your highest-damage card";
            case NAMESAKES -> "all other cards with this name";
            case LAST_ATTACK -> "a copy of your last damage card";
            case TRASHED -> "all your trashed cards";
            case RANDOM_TRASHED -> "a random trashed card";
            case FOE_TRASHED -> "all the enemy's trashed cards";
            case FOE_TOP -> "the enemy's top card";
            case FOE_LOOT -> "and trash the enemy's top card";
        };
    }
}
