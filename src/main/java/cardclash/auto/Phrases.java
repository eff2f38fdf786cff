package cardclash.auto;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words for amounts, values and conditions. */
final class Phrases {
    /** For text that belongs to no fight, where {@code n} has to be named. */
    static final Phrases GENERAL = new Phrases(-1, null, false);

    private static final List<String> COMPARISONS = List.of("less than", "at most", "exactly", "at least", "more than");

    private final int fightsWon;
    private final @Nullable Battle live;
    private final boolean inTrigger;

    Phrases(int fightsWon, @Nullable Battle live, boolean inTrigger) {
        this.fightsWon = fightsWon;
        this.live = live;
        this.inTrigger = inTrigger;
    }

    Phrases inTrigger() {
        return new Phrases(fightsWon, live, true);
    }

    static String name(Status status) {
        return status.id().replace('-', ' ');
    }

    /** The sum with its level and {@code n} added to the plain number. */
    Sum folded(Sum sum, int level) {
        int plain = sum.plain() + level;
        List<Sum.Term> terms = new ArrayList<>();
        for (Sum.Term term : sum.terms()) {
            Value value = term.value();
            if (fightsWon >= 0 && value != null && value.kind() == Value.Kind.N) {
                plain += term.form() == Sum.Form.PERCENT
                        ? term.a() * fightsWon / 100
                        : term.a() * (term.form() == Sum.Form.PER_EVERY ? fightsWon / term.b() : fightsWon);
            } else {
                terms.add(term);
            }
        }
        return new Sum(plain, terms);
    }

    /** The value that the sum's only term multiplies by {@code factor}, whatever its plain number. */
    static @Nullable Value multiple(Sum sum, int factor) {
        Sum.Term term = sum.terms().size() == 1 ? sum.terms().get(0) : null;
        return term != null && term.a() == factor && (term.form() == Sum.Form.VALUE || term.form() == Sum.Form.PER)
                ? term.value()
                : null;
    }

    /** The value, if the sum is nothing else. */
    static @Nullable Value bare(Sum sum) {
        return sum.plain() == 0 ? multiple(sum, 1) : null;
    }

    /** Whether it is written in figures alone: "3" or "1-3". */
    static boolean isFigure(Sum sum) {
        return sum.isPlain() || (sum.terms().size() == 1 && sum.terms().get(0).value() == null);
    }

    /** "3 damage", "3 HP for every 5 of your bleed" or "damage equal to 2 plus your bleed". */
    String amount(Sum sum, String noun) {
        if (isFigure(sum)) {
            return sum(sum) + " " + noun;
        }
        Sum.Term first = sum.terms().get(0);
        if (sum.plain() == 0 && sum.terms().size() == 1 && first.form() == Sum.Form.PER_EVERY) {
            return first.a() + " " + noun + forEvery(first);
        }
        return noun + " equal to " + sum(sum);
    }

    /** As {@link #amount}, for a noun that has a plural. */
    String counted(Sum sum, String noun) {
        return sum.isPlain() ? Text.count(sum.plain(), noun) : amount(sum, noun + "s");
    }

    String times(Sum sum) {
        if (isFigure(sum)) {
            return sum.isPlain() && sum.plain() == 1 ? "once" : sum(sum) + " times";
        }
        if (multiple(sum, 1) == null) {
            return "a number of times equal to " + sum(sum);
        }
        String each = " for each of " + term(sum.terms().get(0));
        return sum.plain() == 0 ? "once" + each : times(new Sum(sum.plain(), List.of())) + ", and again" + each;
    }

    String sum(Sum sum) {
        if (!sum.isPlain() && isFigure(sum)) {
            return (sum.plain() + sum.terms().get(0).a()) + "-"
                    + (sum.plain() + sum.terms().get(0).b());
        }
        StringBuilder text = new StringBuilder(sum.plain() != 0 || sum.isPlain() ? String.valueOf(sum.plain()) : "");
        for (Sum.Term term : sum.terms()) {
            text.append(text.length() == 0 ? "" : " plus ").append(term(term));
        }
        return text.toString();
    }

    private String term(Sum.Term term) {
        return switch (term.form()) {
            case RANGE -> term.a() + "-" + term.b();
            case VALUE -> reading(term);
            case PER -> term.a() + " times " + reading(term);
            case PERCENT -> term.a() + "% of " + reading(term);
            case PER_EVERY -> term.a() + forEvery(term);
        };
    }

    private String forEvery(Sum.Term term) {
        return " for every " + term.b() + " of " + reading(term);
    }

    /** The term's value in words, and in battle the term's result, unless only the play itself can tell it. */
    private String reading(Sum.Term term) {
        Value value = Objects.requireNonNull(term.value());
        boolean known =
                switch (value.kind()) {
                    case DEALT, HITS, MISSES, LOST -> false;
                    default -> true;
                };
        return value(value) + (live != null && known ? " (" + term.read(live) + ")" : "");
    }

    static String value(Value value) {
        String your = value.foe() ? "the enemy's " : "your ";
        String youHave = value.foe() ? "the enemy has " : "you've ";
        return switch (value.kind()) {
            case HP -> your + "HP";
            case MAX_HP -> your + "max HP";
            case MISSING_HP -> your + "missing HP";
            case EXCESS_HP -> your + "HP above max";
            case STATUS -> your + name(value.status());
            case BUFFS -> your + "buffs";
            case ROUND -> "the round number";
            case N -> "the fights you've won";
            case PLAYED_TURN -> "the cards " + youHave + "played this turn";
            case PLAYED_BATTLE -> "the cards " + youHave + "played this battle";
            case DECK -> your + "cards";
            case COLOUR_CARDS -> your + value.colour().id() + " cards";
            case DISCARDS -> your + "discarded cards";
            case TRASHED -> your + "trashed cards";
            case SHUFFLES -> your + "reshuffles";
            case LAST_HEAL -> your + "last heal";
            case LAST_HIT -> your + "last hit";
            case DEALT_LAST_TURN -> your + "damage last turn";
            case HURT_TURN -> "the times " + youHave + "lost HP this turn";
            case HURT_BATTLE -> "the times " + youHave + "lost HP this battle";
            case DEALT -> "damage dealt";
            case HITS -> "hits landed";
            case MISSES -> "misses";
            case LOST -> "the HP lost";
            case HURT_STREAK -> "the rounds in a row in which " + youHave + "lost HP";
            case FAMILY -> "the copies of the card in " + your + "deck, if there are 2 or more";
            case DODGED -> your + "recent dodge";
            case OWN_TURN -> your + "turn";
            case FIRE_CARD -> "a fire card";
        };
    }

    /** What a card prints before a sentence in place of an "if"; empty for most conditions. */
    String keyword(Check check) {
        return inTrigger || check.foe()
                ? ""
                : switch (check.kind()) {
                    case RALLY -> "Rally";
                    case MOMENTUM -> "Momentum";
                    case POWERFUL -> "Powerful Blow";
                    default -> "";
                };
    }

    /** What follows "if" or "while". */
    String condition(Check check) {
        return switch (check.kind()) {
            case RALLY -> check.foe() ? "the enemy has half HP or less" : "you have Rally";
            case MOMENTUM -> "you have Momentum";
            case POWERFUL -> subject() + " is a Powerful Blow";
            case AFTER -> "your last card was " + check.colour().id();
            case MOSTLY -> "at least half your cards are " + check.colour().id();
            case EITHER, BOTH ->
                condition(check.parts().get(0)) + " " + check.kind().id() + " "
                        + condition(check.parts().get(1));
            case ABOVE_ZERO -> {
                Value value = bare(check.left());
                yield value == null ? sum(folded(check.left(), 0)) + " is more than 0" : present(value);
            }
            default -> comparison(check);
        };
    }

    private String subject() {
        return inTrigger ? "that hit" : "this";
    }

    private String present(Value value) {
        String you = value.foe() ? "the enemy" : "you";
        String youHave = you + (value.foe() ? " has " : " have ");
        String youAre = you + (value.foe() ? " is " : " are ");
        return switch (value.kind()) {
            case STATUS ->
                switch (value.status()) {
                    case BLEED, BURN -> youAre + value.status().id() + "ing";
                    case FROZEN -> youAre + "frozen";
                    default -> youHave + name(value.status());
                };
            case HITS, DEALT -> subject() + " hits";
            case MISSES -> subject() + " misses";
            case HURT_TURN -> you + " lost HP this turn";
            case HURT_BATTLE -> you + " lost HP this battle";
            case DODGED -> youHave + "dodged since " + (value.foe() ? "its" : "your") + " last turn ended";
            case OWN_TURN -> "it is " + value(value);
            case FIRE_CARD -> "you are playing a card with \"fire\" in its name";
            case BUFFS, EXCESS_HP, MISSING_HP, COLOUR_CARDS, DISCARDS, TRASHED, SHUFFLES ->
                youHave + value(value).substring(value.foe() ? "the enemy's ".length() : "your ".length());
            default -> value(value) + " is more than 0";
        };
    }

    private String comparison(Check check) {
        String how = COMPARISONS.get(check.kind().ordinal());
        Sum right = folded(check.right(), 0);
        Value left = bare(check.left());
        Value other = bare(right);
        if (left != null && !left.foe()) {
            boolean none = check.kind() == Check.Kind.EQUAL && right.isPlain() && right.plain() == 0;
            if (left.kind() == Value.Kind.DEALT && right.isPlain()) {
                return subject() + " deals " + how + " " + right.plain() + " damage";
            } else if (left.kind() == Value.Kind.BUFFS && none) {
                return "you have no buffs";
            } else if (left.kind() == Value.Kind.DEALT_LAST_TURN && none) {
                return "you dealt no damage last turn";
            } else if (left.kind() == Value.Kind.HP
                    && check.kind() == Check.Kind.MORE
                    && other != null
                    && other.foe()
                    && other.kind() == Value.Kind.HP) {
                return "you have more HP than the enemy";
            }
        }
        return sum(folded(check.left(), 0)) + " is " + how + " " + sum(right);
    }
}
