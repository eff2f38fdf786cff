package cardclash.core.rule;

import java.util.ArrayList;
import java.util.List;

/** A parsed rule: the parts that ";" joins, in the order written. */
public record Rule<B extends Dice>(List<Phrase<B>> parts) {
    public static <B extends Dice> Rule<B> none() {
        return new Rule<>(List.of());
    }

    /** As {@link Amount#with}, throughout. */
    public Rule<B> with(Value<B> known, int read) {
        List<Phrase<B>> folded = new ArrayList<>();
        for (Phrase<B> part : parts) {
            folded.add(part.with(known, read));
        }
        return new Rule<>(folded);
    }

    /** Every word in it at any depth, as often as it is written. Glossary links and tags come from these. */
    public List<Word> words() {
        List<Word> all = new ArrayList<>();
        for (Phrase<B> part : parts) {
            part.addWords(all);
        }
        return all;
    }
}
