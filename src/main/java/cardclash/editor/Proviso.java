package cardclash.editor;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One test of a condition, as a form changes it: a named check, or else two amounts compared. */
public final class Proviso {
    /** Whether "or" joins it to the test before it, and not "and". */
    public boolean or;

    public final Condition.@Nullable Named<?> named;
    public final Sum left;
    public Condition.Sign sign;
    public final Sum right;

    private Proviso(Condition.@Nullable Named<?> named, Sum left, Condition.Sign sign, Sum right) {
        this.named = named;
        this.left = left;
        this.sign = sign;
        this.right = right;
    }

    public static Proviso that(Condition.Named<?> named) {
        return new Proviso(named, new Sum(0), Condition.Sign.PRESENT, new Sum(0));
    }

    public static Proviso comparing(Value<?> value, boolean foe) {
        Sum left = new Sum(0);
        left.terms.add(new Sum.Term(Amount.Form.PER, 1, 1, value, foe));
        return new Proviso(null, left, Condition.Sign.AT_LEAST, new Sum(1));
    }

    /** The notation has no brackets, so the order written says it all. */
    static void flatten(Condition<?> condition, boolean or, List<Proviso> out) {
        if (condition instanceof Condition.Joined<?> joined) {
            flatten(joined.left(), or, out);
            flatten(joined.right(), !joined.both(), out);
            return;
        }
        Proviso test = condition instanceof Condition.Comparison<?> compared
                ? new Proviso(null, Sum.of(compared.left()), compared.sign(), Sum.of(compared.right()))
                : that((Condition.Named<?>) condition);
        test.or = or;
        out.add(test);
    }

    static String written(List<Proviso> tests) {
        StringBuilder text = new StringBuilder();
        for (Proviso test : tests) {
            text.append(text.length() == 0 ? " if " : test.or ? " or " : " and ")
                    .append(test.written());
        }
        return text.toString();
    }

    private String written() {
        if (named == null) {
            return left.written() + (sign == Condition.Sign.PRESENT ? "" : " " + sign.id() + " " + right.written());
        }
        Usage usage = named.check().usage();
        return (named.foe() ? "foe." : "")
                + usage.id()
                + (usage.slots().isEmpty()
                        ? ""
                        : " " + usage.slots().get(0).names().get(named.choice()));
    }
}
