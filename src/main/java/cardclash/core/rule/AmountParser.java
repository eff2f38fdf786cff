package cardclash.core.rule;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads amounts and conditions. */
final class AmountParser<B extends Dice> {
    private static final Slot COMPARED = Slot.amount(-Slot.MOST, Slot.MOST);

    private final Tokens in;
    private final Vocabulary<B> vocabulary;

    AmountParser(Tokens in, Vocabulary<B> vocabulary) {
        this.in = in;
        this.vocabulary = vocabulary;
    }

    /** {@code owner} is the word that it follows, and {@code name} that of its tunable numbers. */
    Amount<B> amount(Slot slot, String owner, String name) {
        int plain = 0;
        List<Amount.Term<B>> terms = new ArrayList<>();
        do {
            if (!Tokens.isNumber(in.peek(0))) {
                terms.add(term(Amount.Form.PER, 1, 1, "a number or a value"));
                continue;
            }
            int a = in.number(owner, name + suffixAhead(), slot.least(), slot.most());
            if (in.accept("..")) {
                int b = in.number(owner, name + "Max", slot.least(), slot.most());
                if (b < a) {
                    throw new Mistake(
                            "The range " + a + ".." + b + " runs backwards. Did you mean " + b + ".." + a + "?");
                }
                terms.add(new Amount.Term<>(Amount.Form.RANGE, a, b, null, false));
            } else if (in.accept("%")) {
                terms.add(term(Amount.Form.PERCENT, a, 1, "a value, as in \"50% hp\","));
            } else if (in.accept("per")) {
                int b = Tokens.isNumber(in.peek(0)) ? in.number("per", "", 1, Slot.MOST) : 1;
                terms.add(term(Amount.Form.PER, a, b, "a value"));
            } else {
                plain += a;
            }
        } while (in.accept("+"));
        if (plain < Math.min(0, slot.least()) || plain > slot.most()) {
            throw new Mistake(Text.quoted(owner) + " must be from " + slot.least() + " to " + slot.most() + ", not "
                    + plain + ".");
        }
        return new Amount<>(plain, terms);
    }

    /** In "3 per level", the 3 is named with the value's suffix. */
    private String suffixAhead() {
        Value<B> value = in.peek(1).equals("per")
                ? Lookup.find(in, Tokens.isNumber(in.peek(2)) ? 3 : 2, vocabulary.values)
                : null;
        return value == null ? "" : value.usage().suffix();
    }

    private Amount.Term<B> term(Amount.Form form, int a, int b, String what) {
        Phrase.Side side = Lookup.side(in);
        return new Amount.Term<>(form, a, b, Lookup.take(in, vocabulary.values, side, what), side == Phrase.Side.FOE);
    }

    /** "and" binds more tightly than "or". */
    Condition<B> condition() {
        Condition<B> either = both();
        while (in.accept("or")) {
            either = new Condition.Joined<>(either, false, both());
        }
        return either;
    }

    private Condition<B> both() {
        Condition<B> all = single();
        while (in.accept("and")) {
            all = new Condition.Joined<>(all, true, single());
        }
        return all;
    }

    private Condition<B> single() {
        int ahead = in.peek(1).equals(".") ? 2 : 0;
        Value<B> compared = Lookup.find(in, ahead, vocabulary.values);
        if (compared == null && !Tokens.isNumber(in.peek(0))) {
            return named();
        }
        String name = compared == null ? "threshold" : compared.usage().tunable("threshold");
        Amount<B> left = amount(COMPARED, "if", name);
        Condition.Sign sign =
                in.peek(0).isEmpty() ? null : Identified.find(List.of(Condition.Sign.values()), in.peek(0));
        if (sign == null) {
            return new Condition.Comparison<>(left, Condition.Sign.PRESENT, Amount.of(0));
        }
        in.take();
        return new Condition.Comparison<>(left, sign, amount(COMPARED, "if", name));
    }

    private Condition<B> named() {
        Phrase.Side side = Lookup.side(in);
        if (Lookup.find(in, 0, vocabulary.checks) == null) {
            List<Word> fitting = new ArrayList<>(vocabulary.checks);
            fitting.addAll(vocabulary.values);
            throw Lookup.unknown(in, fitting, "a condition");
        }
        Check<B> check = Lookup.take(in, vocabulary.checks, side, "a condition");
        List<Slot> slots = check.usage().slots();
        int choice =
                slots.isEmpty() ? 0 : in.choice(check.usage().id(), slots.get(0).names());
        return new Condition.Named<>(check, side == Phrase.Side.FOE, choice);
    }
}
