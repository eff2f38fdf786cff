package cardclash.auto.content;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Value;
import cardclash.core.rule.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words for amounts, conditions and single effects, marked as a {@link RuleText} is and beginning in lower case. */
final class RuleWording extends Wording<Scene> {
    private final int fightsWon;
    private final @Nullable Scene live;
    private final boolean inTrigger;

    /** With {@code fightsWon} below 0 the text belongs to no fight, and names {@code n}. */
    RuleWording(int fightsWon, @Nullable Scene live, boolean inTrigger) {
        this.fightsWon = fightsWon;
        this.live = live;
        this.inTrigger = inTrigger;
    }

    RuleWording inTrigger(boolean within) {
        return new RuleWording(fightsWon, live, within);
    }

    Amount<Scene> folded(Amount<Scene> amount) {
        return fightsWon < 0 ? amount : amount.with(Reading.N, fightsWon);
    }

    boolean hasFadedAway(Step step) {
        return step.hasFadedAway(fightsWon);
    }

    /** As it stands in this fight. */
    Amount<Scene> amountOf(Step step, int level) {
        Amount<Scene> full = folded(step.amount).plus(level);
        return step.fade == 0 ? full : Amount.of(step.faded(full.plain(), fightsWon));
    }

    /** "{%}" is "25%", and "{% more}" is that or "25% less". */
    @Override
    public String amount(Amount<Scene> amount, String noun) {
        if (!noun.startsWith("%")) {
            return super.amount(amount, noun);
        }
        if (amount.isPlain() && amount.plain() < 0) {
            return -amount.plain() + "% less";
        }
        return (amount.isFigure() ? sum(amount) : "(" + sum(amount) + ")") + noun;
    }

    /** In battle a value is followed by its term's result, unless only the play itself can tell it. */
    @Override
    protected String reading(Amount.Term<Scene> term) {
        return super.reading(term) + (live == null || isOfThePlay(term) ? "" : " (" + term.read(live) + ")");
    }

    private static boolean isOfThePlay(Amount.Term<Scene> term) {
        return term.value() instanceof Reading reading && reading.isOfThePlay();
    }

    @Override
    public String condition(Condition<Scene> condition) {
        if (!(condition instanceof Condition.Comparison<Scene> comparison)) {
            return super.condition(condition);
        }
        Amount.Term<Scene> left = comparison.left().bare();
        Amount<Scene> right = comparison.right();
        Amount.Term<Scene> other = right.bare();
        Condition.Sign sign = comparison.sign();
        Value<Scene> own = left == null || left.foe() ? null : left.value();
        boolean none = sign == Condition.Sign.EQUAL && right.isPlain() && right.plain() == 0;
        String subject = inTrigger ? "that hit " : "this ";
        if (left != null && sign == Condition.Sign.PRESENT) {
            return (isOfThePlay(left) && own != Reading.LOST ? subject : "") + super.condition(condition);
        } else if (own == Reading.DEALT && right.isPlain()) {
            return subject + "deals " + sign.text() + " " + right.plain() + " damage";
        } else if (own == Reading.BUFFS && none) {
            return "you have no [buffs|buff]";
        } else if (own == Reading.DEALT_LAST_TURN && none) {
            return "you dealt no damage last turn";
        }
        return own == Reading.HP && sign == Condition.Sign.MORE && other != null && other.foe() && other.value() == own
                ? "you have more HP than the enemy"
                : super.condition(condition);
    }

    /** What a card prints before a sentence in place of an "if"; empty for most conditions. */
    String heading(Condition<Scene> condition) {
        return !inTrigger
                        && condition instanceof Condition.Named<Scene> named
                        && !named.foe()
                        && named.check() instanceof Situation situation
                        && situation.heading != null
                ? "[" + situation.heading.title + "]"
                : "";
    }

    /** An effect without its clauses or condition. {@code gift} is what a "next" readies, in words. */
    String effect(Step step, int level, int extraTimes, String gift) {
        Amount<Scene> amount = amountOf(step, level);
        String named =
                switch (step.effect) {
                    case CREATE -> RuleText.escaped(step.cardName);
                    case RANDOM_BUFF, RANDOM_DEBUFF -> amount.isFigure() ? "of a random" : "a random";
                    case NEXT -> gift;
                    case CAST -> step.cast.text;
                    default -> step.status.link();
                };
        String once = fill(template(step, amount), amount).replace("@", named);
        return step.times == null && extraTimes == 0
                ? once
                : once + " "
                        + times(folded(step.times == null ? Amount.of(1) : step.times)
                                .plus(extraTimes));
    }

    /** The effect's own, unless there is a shorter way to say it. */
    private static String template(Step step, Amount<Scene> amount) {
        boolean foe = step.onFoe;
        String your = foe ? "the enemy's " : "your ";
        String lose = foe ? "enemy loses " : "lose ";
        if (step.effect == Effect.SET && amount.isPlain() && amount.plain() == 0) {
            return lose + "all @";
        } else if (step.effect == Effect.SET_HP && isHalf(amount, Reading.HP, foe)) {
            return lose + (foe ? "half its HP" : "half your HP");
        } else if (step.effect == Effect.SET_HP && isHalf(amount, Reading.MAX_HP, foe)) {
            return "set " + your + "HP to half";
        } else if (step.effect != Effect.STATUS) {
            return step.effect.template(foe);
        }
        int multiple = multipleOf(amount, step.status, foe);
        if (multiple > 0) {
            return (multiple == 1 ? "double " : "triple ") + your + "@";
        } else if (amount.isPlain() && amount.plain() < 0) {
            return lose + -amount.plain() + " @";
        } else if (amount.isPlain() && isSpeltOut(step.status)) {
            return (step.status == Status.FOG
                            ? "ALL damage is reduced by 2"
                            : (foe ? "enemy" : "your") + " cards deal 1 less damage")
                    + " for the next {turn|turns}";
        }
        return foe && step.status.isBuff() ? "enemy gains {@}" : step.effect.template(foe);
    }

    static boolean isSpeltOut(Status status) {
        return status == Status.WEAK || status == Status.FOG;
    }

    private static boolean isHalf(Amount<Scene> amount, Reading of, boolean foe) {
        return amount.equals(new Amount<>(0, List.of(new Amount.Term<>(Amount.Form.PERCENT, 50, 1, of, foe))));
    }

    /** How many times the amount is this status of one side and nothing else: 1 or 2, else 0. */
    private static int multipleOf(Amount<Scene> amount, Status status, boolean foe) {
        Amount.Term<Scene> term = amount.plain() == 0 ? amount.multiple() : null;
        return term != null
                        && term.value() instanceof Count count
                        && count.status() == status
                        && term.foe() == foe
                        && (term.a() == 1 || term.a() == 2)
                ? term.a()
                : 0;
    }

    /** {@code owner} is the effect that it follows, if any. */
    String clause(Clause clause, @Nullable Step owner, boolean manyHits) {
        Amount<Scene> amount = folded(clause.amount());
        int plain = amount.isPlain() ? amount.plain() : -1;
        String grow = clause.forever() ? "[Grow permanently]: " : "[Grow]: ";
        String more = grow + (amount.isFigure() ? "+" : "");
        String unit = owner == null ? "" : unit(owner);
        int strengths = multipleOf(amount, Status.STRENGTH, false);
        return switch (clause.kind()) {
            case ADD ->
                strengths > 0
                        ? "this card is affected by [strength] " + (strengths == 1 ? "twice" : "three times")
                        : (manyHits ? "each hit deals " : "deals ") + amount(amount, "extra damage");
            case MUL ->
                plain == 2
                        ? "deals double damage"
                        : plain == 3 ? "deals triple damage" : "damage is multiplied by " + sum(amount);
            case CRIT -> "[crits|crit]";
            case STEAL -> (plain == 100 ? "" : plain + "% ") + "[lifesteal]";
            case MISS -> "misses";
            case REPEAT ->
                "[repeat]"
                        + (plain == 1
                                ? ""
                                : amount.bare() != null ? " for each of " + sum(amount) : " " + times(amount));
            case GROW -> more + fill("{" + unit + "}", amount);
            case GROW_DOUBLE -> grow + "double " + unit.substring(unit.indexOf('|') + 1);
            case GROW_TIMES -> more + fill("{1 time|times}", amount);
        };
    }

    /** What an effect's amount counts, as a template has it. */
    private static String unit(Step step) {
        return switch (step.effect) {
            case DMG -> "damage";
            case HEAL, SET_HP -> "HP";
            case STATUS -> step.status.link();
            case PLAY, TRASH, CREATE -> "1 card|cards";
            default -> "1 stack|stacks";
        };
    }

    String modifier(Traits.Modifier modifier) {
        Amount<Scene> amount = folded(modifier.amount());
        String change = modifier.stat() == Stat.IMMUNE && amount.isPlain() && amount.plain() >= Limits.FIGURE
                ? "you take no damage"
                : fill(modifier.stat().template, amount);
        int rise = modifier.stat() == Stat.HP_GOAL && fightsWon >= 0
                ? modifier.amount().with(Reading.N, fightsWon + 1).plain() - amount.plain()
                : 0;
        return change
                + (rise > 0 ? " (" + rise + " more after each win)" : "")
                + (modifier.condition() == null ? "" : during(modifier.condition()));
    }

    private String during(Condition<Scene> condition) {
        if (condition instanceof Condition.Joined<Scene> joined
                && joined.both()
                && asks(joined.left(), Reading.FIRE_CARD)) {
            return during(joined.left()) + during(joined.right());
        } else if (asks(condition, Reading.FIRE_CARD)) {
            return " with [Fire] cards";
        } else if (asks(condition, Reading.DODGED)) {
            return " after you [dodge], until your next turn ends";
        }
        return asks(condition, Reading.OWN_TURN) ? " on your own turn" : " while " + condition(condition);
    }

    private static boolean asks(Condition<Scene> condition, Reading reading) {
        Amount.Term<Scene> term = condition instanceof Condition.Comparison<Scene> comparison
                        && comparison.sign() == Condition.Sign.PRESENT
                ? comparison.left().bare()
                : null;
        return term != null && term.value() == reading && !term.foe();
    }
}
