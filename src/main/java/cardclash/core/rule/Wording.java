package cardclash.core.rule;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes rules out in English. A mode may override a method to say something better. */
public class Wording<B extends Dice> {
    /** The sentences of a rule whose words are {@link Verb}s. */
    public String text(Rule<B> rule) {
        List<String> sentences = new ArrayList<>();
        for (Phrase<B> part : rule.parts()) {
            sentences.add(text(part));
        }
        return String.join(" ", sentences);
    }

    /** The sentences of one effect, with its trigger and its condition. */
    public String text(Phrase<B> effect) {
        String when = effect.moment != null && effect.moment.word() instanceof Moment moment ? moment.text() : "";
        if (effect.condition != null) {
            when += (when.isEmpty() ? "If " : ", if ") + condition(effect.condition);
        }
        String deed = fill(Effects.verbOf(effect).template(), effect.amount) + repeats(effect) + ".";
        return (when.isEmpty() ? deed : when + ", " + Text.uncapitalised(deed))
                + (effect.otherwise == null ? "" : " Otherwise, " + Text.uncapitalised(text(effect.otherwise)));
    }

    /** " 3 times" or " per card in hand, at least once"; empty without {@link Repeat}s. */
    public String repeats(Phrase<B> effect) {
        Phrase<B> times = effect.clause(Repeat.TIMES);
        if (times == null) {
            return "";
        }
        String each = times.amount.bare() == null ? "" : each(times.amount);
        return (each.isEmpty() ? " " + times(times.amount) : " per " + each)
                + (effect.clause(Repeat.AT_LEAST_ONCE) == null ? "" : ", at least once");
    }

    /** Puts an amount into a {@link Verb#template}. */
    public String fill(String template, Amount<B> amount) {
        int open = template.indexOf('{');
        if (open < 0) {
            return template;
        }
        int close = template.indexOf('}', open);
        String noun = template.substring(open + 1, close);
        int bar = noun.indexOf('|');
        String filled = bar >= 0 && amount.isPlain() && amount.plain() == 1
                ? noun.substring(0, bar)
                : noun.isEmpty() ? sum(amount) : amount(amount, noun.substring(bar + 1));
        return template.substring(0, open) + filled + fill(template.substring(close + 1), amount);
    }

    /** "3 damage", "3 damage per card in hand" or "damage equal to 2 plus your block". */
    public String amount(Amount<B> amount, String noun) {
        if (amount.isFigure()) {
            return sum(amount) + " " + noun;
        }
        Amount.Term<B> first = amount.terms().get(0);
        if (amount.plain() == 0 && !each(amount).isEmpty()) {
            return first.a() + " " + noun + " per " + each(amount);
        }
        if (amount.plain() == 0 && amount.terms().size() == 1 && first.b() > 1) {
            return first.a() + " " + noun + forEvery(first);
        }
        return noun + " equal to " + sum(amount);
    }

    /** "once", "3 times" or "once for each of your cards". */
    public String times(Amount<B> amount) {
        if (amount.isPlain()) {
            return amount.plain() == 1 ? "once" : Math.min(amount.plain(), Repeat.MOST) + " times";
        }
        if (amount.isFigure()) {
            return sum(amount) + " times";
        }
        Amount.Term<B> term = amount.multiple();
        if (term == null || term.a() != 1) {
            return "a number of times equal to " + sum(amount);
        }
        String each = " for each of " + reading(term);
        return amount.plain() == 0 ? "once" + each : times(Amount.of(amount.plain())) + ", and again" + each;
    }

    public String sum(Amount<B> amount) {
        if (!amount.isPlain() && amount.isFigure()) {
            Amount.Term<B> range = amount.terms().get(0);
            return (amount.plain() + range.a()) + " to " + (amount.plain() + range.b());
        }
        List<String> parts = new ArrayList<>();
        if (amount.plain() != 0 || amount.isPlain()) {
            parts.add(String.valueOf(amount.plain()));
        }
        for (Amount.Term<B> term : amount.terms()) {
            parts.add(
                    switch (term.form()) {
                        case RANGE -> term.a() + " to " + term.b();
                        case PERCENT -> term.a() + "% of " + reading(term);
                        case PER ->
                            term.b() > 1
                                    ? term.a() + forEvery(term)
                                    : (term.a() == 1 ? "" : term.a() + " times ") + reading(term);
                    });
        }
        return String.join(" plus ", parts);
    }

    /** The value that a term reads. */
    protected String reading(Amount.Term<B> term) {
        return Objects.requireNonNull(term.value()).text(term.foe());
    }

    /** What follows "if". */
    public String condition(Condition<B> condition) {
        if (condition instanceof Condition.Joined<B> joined) {
            return condition(joined.left()) + (joined.both() ? " and " : " or ") + condition(joined.right());
        }
        if (condition instanceof Condition.Named<B> named) {
            return named.check().text(named.foe(), named.choice());
        }
        Condition.Comparison<B> comparison = (Condition.Comparison<B>) condition;
        Amount.Term<B> term = comparison.left().bare();
        return term != null && comparison.sign() == Condition.Sign.PRESENT
                ? Objects.requireNonNull(term.value()).present(term.foe())
                : sum(comparison.left()) + " is " + comparison.sign().text() + " " + sum(comparison.right());
    }

    private String each(Amount<B> amount) {
        Amount.Term<B> term = amount.multiple();
        return term == null ? "" : Objects.requireNonNull(term.value()).each(term.foe());
    }

    private String forEvery(Amount.Term<B> term) {
        return " for every " + term.b() + " of " + reading(term);
    }
}
