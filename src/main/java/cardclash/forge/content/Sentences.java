package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes Signal Forge's effects out. */
final class Sentences extends Wording<Combat> {
    static final Sentences ENGLISH = new Sentences();

    private Sentences() {}

    static String numbered(String template, int number) {
        return numbered(template, String.valueOf(number));
    }

    /** Puts a number in place of # and +#, and picks by it from "{one|several}". */
    static String numbered(String template, String number) {
        String words = template;
        int open = words.indexOf('{');
        if (open >= 0) {
            int bar = words.indexOf('|');
            int close = words.indexOf('}');
            String chosen = number.equals("1") ? words.substring(open + 1, bar) : words.substring(bar + 1, close);
            words = words.substring(0, open) + chosen + words.substring(close + 1);
        }
        return words.replace("+#", number.startsWith("-") ? "#" : "+#").replace("#", number);
    }

    /** As {@link #numbered}, for any amount. */
    String counted(String template, Amount<Combat> amount) {
        if (amount.isFigure()) {
            return numbered(template, sum(amount));
        }
        String each = amount.plain() == 0 ? each(amount.multiple()) : "";
        return each.isEmpty()
                ? numbered(template, "X") + ", where X is " + sum(amount)
                : numbered(template, amount.terms().get(0).a()) + " for each " + each;
    }

    /** The sentences of an effect, after the words of its moment, if any. */
    String effect(String moment, Effect effect) {
        return when(moment, effect.phrase.condition(), deed(effect))
                + (effect.lasting ? " What is left of this shield lasts one more round." : "")
                + (effect.otherwise == null ? "" : " Otherwise, " + Text.uncapitalised(effect("", effect.otherwise)));
    }

    String when(String moment, @Nullable Condition<Combat> condition, String deed) {
        String lead = moment;
        if (moment.isEmpty()
                && condition instanceof Condition.Named<Combat> named
                && named.check() == Circumstance.FIRST_TURN) {
            lead = "On a combat's first turn";
        } else if (condition != null) {
            lead += (moment.isEmpty() ? "If " : ", if ") + condition(condition);
        }
        return (lead.isEmpty() ? deed : lead + ", " + Text.uncapitalised(deed)) + ".";
    }

    @Override
    public String condition(Condition<Combat> condition) {
        if (condition instanceof Condition.Comparison<Combat> compared
                && compared.sign() == Condition.Sign.AT_LEAST
                && compared.right().isPlain()) {
            Amount.Term<Combat> term = compared.left().bare();
            if (term != null && term.value() == Reading.PLAYED_TURN) {
                return "you played " + compared.right().plain() + " or more cards";
            }
        }
        return super.condition(condition);
    }

    private String deed(Effect effect) {
        Amount<Combat> amount = effect.amount;
        if (effect.word instanceof Keyword keyword) {
            return amount.isPlain() ? keyword.label(amount.plain()) : counted(keyword.title() + " #", amount);
        }
        ForgeVerb verb = (ForgeVerb) effect.word;
        String words = verb == ForgeVerb.DMG
                ? "Deal " + amount(amount, "damage")
                : verb == ForgeVerb.SHIELD ? "Gain " + amount(amount, "shield") : counted(verb.template, amount);
        Phrase<Combat> times = effect.phrase.clause(Repeat.TIMES);
        String repeats =
                times == null ? "" : (each(times.amount().bare()).isEmpty() ? "" : " once") + repeats(effect.phrase);
        return words
                + (effect.least > 0 ? ", at least " + effect.least : "")
                + spread(effect)
                + (times != null && (effect.random || effect.cascade || effect.least > 0) ? "," : "")
                + repeats
                + (effect.spent == null
                        ? ""
                        : effect.spent == Reading.HAND_GLITCHES ? ", exhausting them" : ", spending it");
    }

    private static String spread(Effect attack) {
        if (!attack.cascade) {
            return attack.random ? " to a random enemy" : "";
        }
        int damage = attack.amount.plain();
        String rest = attack.isPrinted()
                ? Effect.cascaded(damage, 1) + " and " + Effect.cascaded(damage, 2)
                : "two thirds and one third of that";
        return ", then " + rest + " to the next two enemies";
    }

    private static String each(Amount.@Nullable Term<Combat> term) {
        return term == null ? "" : Objects.requireNonNull(term.value()).each(false);
    }
}
