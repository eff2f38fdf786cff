package cardclash.auto;

import cardclash.core.old.Amount;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An amount: a plain number plus terms that are read or rolled. */
record Sum(int plain, List<Term> terms) implements Amount<Battle> {
    static final Sum ONE = new Sum(1, List.of());

    /** VALUE is V; PER is {@code a} per V; PER_EVERY is {@code a} per {@code b} V; PERCENT is {@code a}% V; RANGE is {@code a..b}. */
    enum Form {
        VALUE,
        PER,
        PER_EVERY,
        PERCENT,
        RANGE
    }

    record Term(Form form, int a, int b, @Nullable Value value) {
        int read(Battle battle) {
            if (value == null) {
                return battle.stat(battle.act.caster, Stat.MAX_ROLLS) > 0 ? b : battle.rng.between(a, b);
            }
            int read = value.read(battle);
            return form == Form.PERCENT ? a * read / 100 : a * (form == Form.PER_EVERY ? read / b : read);
        }
    }

    boolean isPlain() {
        return terms.isEmpty();
    }

    /** {@code level} is what upgrades and growth have added. */
    @Override
    public int value(Battle battle, int level) {
        int total = plain + level;
        for (int i = 0; i < terms.size(); i++) {
            total += terms.get(i).read(battle);
        }
        return Math.max(-Limits.FIGURE, Math.min(Limits.FIGURE, total));
    }

    @Override
    public String text(int level, String noun) {
        return Wording.amount(this, level, noun);
    }
}
