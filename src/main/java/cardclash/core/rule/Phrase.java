package cardclash.core.rule;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word with all that was written about it. Only the parser sets the fields. */
public final class Phrase<B extends Dice> {
    /** Whom it was aimed at by "me." or "foe.". */
    public enum Side {
        USUAL,
        ME,
        FOE
    }

    private final Word word;
    Side side = Side.USUAL;
    Amount<B> amount = Amount.of(1);
    int choice;
    List<String> ids = List.of();
    boolean flag;
    Rule<B> inner = Rule.none();
    List<Phrase<B>> clauses = List.of();

    @Nullable
    Condition<B> condition;

    @Nullable
    Phrase<B> otherwise;

    @Nullable
    Phrase<B> moment;

    Phrase(Word word) {
        this.word = word;
    }

    public Word word() {
        return word;
    }

    public Side side() {
        return side;
    }

    /** Its amount or number; 1 for a word that has none. */
    public Amount<B> amount() {
        return amount;
    }

    /** The place of the option chosen. */
    public int choice() {
        return choice;
    }

    /** The entries that it names, which the checker has found to exist. */
    public List<String> ids() {
        return ids;
    }

    public boolean flag() {
        return flag;
    }

    /** The rule in its brackets. */
    public Rule<B> inner() {
        return inner;
    }

    public List<Phrase<B>> clauses() {
        return clauses;
    }

    public @Nullable Phrase<B> clause(Word wanted) {
        for (int i = 0; i < clauses.size(); i++) {
            if (clauses.get(i).word.equals(wanted)) {
                return clauses.get(i);
            }
        }
        return null;
    }

    public @Nullable Condition<B> condition() {
        return condition;
    }

    public boolean applies(B battle) {
        return condition == null || condition.holds(battle);
    }

    /** The effect after "else". */
    public @Nullable Phrase<B> otherwise() {
        return otherwise;
    }

    /** For a trigger, the {@link Moment} after "on", with its own clauses. */
    public @Nullable Phrase<B> moment() {
        return moment;
    }

    /** As {@link Amount#with}, throughout. */
    public Phrase<B> with(Value<B> known, int read) {
        Phrase<B> copy = new Phrase<>(word);
        copy.side = side;
        copy.amount = amount.with(known, read);
        copy.choice = choice;
        copy.ids = ids;
        copy.flag = flag;
        copy.inner = inner.with(known, read);
        copy.clauses = new Rule<>(clauses).with(known, read).parts();
        copy.condition = condition == null ? null : condition.with(known, read);
        copy.otherwise = otherwise == null ? null : otherwise.with(known, read);
        copy.moment = moment;
        return copy;
    }

    void addWords(List<Word> out) {
        if (moment != null) {
            moment.addWords(out);
        }
        out.add(word);
        amount.addWords(out);
        out.addAll(inner.words());
        out.addAll(new Rule<>(clauses).words());
        if (condition != null) {
            condition.addWords(out);
        }
        if (otherwise != null) {
            otherwise.addWords(out);
        }
    }
}
