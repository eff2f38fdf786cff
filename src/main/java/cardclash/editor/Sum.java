package cardclash.editor;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An amount that a form can change: a plain number, plus terms that are read or rolled. */
public final class Sum {
    /** As in {@link Amount.Term}. */
    public static final class Term {
        public final Amount.Form form;
        public int a;
        public int b;
        public @Nullable Value<?> value;
        public boolean foe;

        public Term(Amount.Form form, int a, int b, @Nullable Value<?> value, boolean foe) {
            this.form = form;
            this.a = a;
            this.b = b;
            this.value = value;
            this.foe = foe;
        }

        public boolean isBare() {
            return form == Amount.Form.PER && a == 1 && b == 1;
        }

        String written() {
            if (value == null) {
                return a + ".." + b;
            }
            String read = (foe ? "foe." : "") + value.usage().id();
            // A value with a suffix keeps its 1, which the lab can tune.
            return isBare() && value.usage().suffix().isEmpty()
                    ? read
                    : form == Amount.Form.PERCENT ? a + "% " + read : a + " per " + (b == 1 ? "" : b + " ") + read;
        }
    }

    public int plain;
    public final List<Term> terms = new ArrayList<>();

    public Sum(int plain) {
        this.plain = plain;
    }

    static Sum of(Amount<?> amount) {
        Sum sum = new Sum(amount.plain());
        for (Amount.Term<?> term : amount.terms()) {
            sum.terms.add(new Term(term.form(), term.a(), term.b(), term.value(), term.foe()));
        }
        return sum;
    }

    String written() {
        List<String> parts = new ArrayList<>();
        if (plain != 0 || terms.isEmpty()) {
            parts.add(String.valueOf(plain));
        }
        for (Term term : terms) {
            parts.add(term.written());
        }
        return String.join(" + ", parts);
    }
}
