package cardclash.core.rule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number in a rule: a plain part, plus terms that are read or rolled. */
public record Amount<B extends Dice>(int plain, List<Term<B>> terms) {
    /** Results stop here, on either side of 0, so that no pack overflows an int. */
    public static final int LIMIT = 999_999_999;

    /** With V a value: PER is "a per b V", of which "a per V" and "V" are short forms; "a% V"; and "a..b". */
    public enum Form {
        PER,
        PERCENT,
        RANGE
    }

    /** One part of the sum. Only a range has no value. */
    public record Term<B extends Dice>(
            Form form, int a, int b, @Nullable Value<B> value, boolean foe) {
        public int read(B battle) {
            return value == null ? battle.roll(a, b) : given(value.read(battle, foe));
        }

        /** The result when its value reads so much. */
        public int given(int read) {
            return form == Form.PERCENT ? product(a, read) / 100 : product(a, b == 1 ? read : read / b);
        }
    }

    public static <B extends Dice> Amount<B> of(int number) {
        // The same class of list as in any other amount, which keeps the calls in value() direct.
        return new Amount<>(number, new ArrayList<>());
    }

    public boolean isPlain() {
        return terms.isEmpty();
    }

    /** Whether it is written in figures alone: "3" or "1..3". */
    public boolean isFigure() {
        return isPlain() || (terms.size() == 1 && terms.get(0).form == Form.RANGE);
    }

    /** Its only term, if that is a whole multiple of a value, whatever its plain part. */
    public @Nullable Term<B> multiple() {
        Term<B> term = terms.size() == 1 ? terms.get(0) : null;
        return term != null && term.form == Form.PER && term.b == 1 ? term : null;
    }

    /** Its term, if it is a value and nothing else. */
    public @Nullable Term<B> bare() {
        Term<B> term = multiple();
        return term != null && plain == 0 && term.a == 1 ? term : null;
    }

    public int value(B battle) {
        int total = plain;
        for (int i = 0; i < terms.size(); i++) {
            total = bounded(total + terms.get(i).read(battle));
        }
        return total;
    }

    public Amount<B> plus(int number) {
        return number == 0 ? this : new Amount<>(bounded(plain + number), terms);
    }

    /** The amount once a value is known, as a card's level is. */
    public Amount<B> with(Value<B> known, int read) {
        int total = plain;
        List<Term<B>> unknown = new ArrayList<>();
        for (Term<B> term : terms) {
            if (known.equals(term.value)) {
                total = bounded(total + term.given(read));
            } else {
                unknown.add(term);
            }
        }
        return unknown.size() == terms.size() ? this : new Amount<>(total, unknown);
    }

    void addWords(List<Word> out) {
        for (Term<B> term : terms) {
            if (term.value != null) {
                out.add(term.value);
            }
        }
    }

    private static int product(int factor, int read) {
        boolean overflows =
                Math.abs(read) > LIMIT / Slot.MOST && factor != 0 && Math.abs(read) > LIMIT / Math.abs(factor);
        return !overflows ? factor * read : (factor < 0) == (read < 0) ? LIMIT : -LIMIT;
    }

    private static int bounded(int number) {
        return Math.max(-LIMIT, Math.min(LIMIT, number));
    }
}
