package cardclash.core.rule;

import java.util.ArrayList;
import java.util.List;

/**
 * The words that one sort of rule may use. The setters are for its definition alone.
 *
 * @param <B> what its values and conditions are read against
 */
public final class Vocabulary<B extends Dice> {
    private final String title;
    final List<Word> words = new ArrayList<>();
    final List<Moment> moments = new ArrayList<>();
    final List<Value<B>> values = new ArrayList<>();
    final List<Check<B>> checks = new ArrayList<>();
    Vocabulary<B> nested = this;
    boolean effectsNeedTrigger;

    /** The title says whose rules these are, such as "cards and potions". */
    public Vocabulary(String title) {
        this.title = title;
    }

    /** Words that may begin a part of a rule. */
    public Vocabulary<B> words(List<? extends Word> more) {
        words.addAll(more);
        return this;
    }

    /** As {@link #words}, for effects that {@link Effects} runs. */
    public Vocabulary<B> verbs(List<? extends Verb<B>> more) {
        return words(more);
    }

    public Vocabulary<B> moments(List<? extends Moment> more) {
        moments.addAll(more);
        return this;
    }

    public Vocabulary<B> values(List<? extends Value<B>> more) {
        values.addAll(more);
        return this;
    }

    public Vocabulary<B> checks(List<? extends Check<B>> more) {
        checks.addAll(more);
        return this;
    }

    /** The words of a rule in brackets, if they are not these. */
    public Vocabulary<B> nesting(Vocabulary<B> inner) {
        nested = inner;
        return this;
    }

    /** For what is never played, such as a relic: each effect must say when it happens. */
    public Vocabulary<B> effectsNeedTrigger() {
        effectsNeedTrigger = true;
        return this;
    }

    public String title() {
        return title;
    }

    /** The words that may begin a part of a rule. */
    public List<Word> leading() {
        return words;
    }

    public List<Moment> moments() {
        return moments;
    }

    public List<Value<B>> values() {
        return values;
    }

    public List<Check<B>> checks() {
        return checks;
    }

    public boolean needsTriggers() {
        return effectsNeedTrigger;
    }

    /** The words of a rule in brackets. */
    public Vocabulary<B> nested() {
        return nested;
    }

    /** Each word once, clauses included. */
    public List<Word> all() {
        List<Word> all = new ArrayList<>(words);
        all.addAll(moments);
        for (int i = 0; i < all.size(); i++) {
            for (Word clause : all.get(i).usage().clauses()) {
                if (!all.contains(clause)) {
                    all.add(clause);
                }
            }
        }
        all.addAll(values);
        all.addAll(checks);
        return all;
    }

    /** Reads a rule. Parts with a mistake are left out, and the notes say why. */
    public Rule<B> parse(String text, Notes notes) {
        return new RuleParser<>(new Tokens(text, notes), this, 0).whole();
    }
}
