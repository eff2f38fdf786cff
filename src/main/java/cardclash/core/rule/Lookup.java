package cardclash.core.rule;

import cardclash.core.data.Spelling;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the next word of a rule among those that fit, or says what is wrong with it. */
final class Lookup {
    /** What players call a word, which is too far from it to pass for a slip. */
    private static final List<String> SYNONYMS =
            List.of("dmg damage deal", "block shield armor", "poison toxic", "draw play");

    private Lookup() {}

    /** "me." or "foe.", if one comes next. */
    static Phrase.Side side(Tokens in) {
        if (!in.peek(1).equals(".") || !(in.peek(0).equals("me") || in.peek(0).equals("foe"))) {
            return Phrase.Side.USUAL;
        }
        Phrase.Side side = in.take().equals("me") ? Phrase.Side.ME : Phrase.Side.FOE;
        in.expect(".");
        return side;
    }

    /** The word that stands so far ahead. A longer id wins; then the one whose slots suit what follows. */
    static <W extends Word> @Nullable W find(Tokens in, int ahead, List<W> options) {
        W best = null;
        int bestFit = 0;
        String first = in.peek(ahead);
        String pair = first + " " + in.peek(ahead + 1);
        for (W option : options) {
            Usage usage = option.usage();
            int length = usage.isInfix()
                    ? (usage.id().equals(in.peek(ahead + 1)) ? 1 : 0)
                    : usage.id().equals(first) ? 1 : usage.id().equals(pair) ? 2 : 0;
            int fit = length == 0 ? 0 : 2 * length + (usage.slots().isEmpty() == in.endsAt(ahead + length) ? 1 : 0);
            if (fit > bestFit) {
                best = option;
                bestFit = fit;
            }
        }
        return best;
    }

    /** Takes the word that comes next, unless a slot stands before it. {@code what} is "an effect" or the like. */
    static <W extends Word> W take(Tokens in, List<W> options, Phrase.Side side, String what) {
        W word = find(in, 0, options);
        if (word == null) {
            throw unknown(in, options, what);
        }
        Usage usage = word.usage();
        if (side != Phrase.Side.USUAL && !usage.isSided()) {
            throw new Mistake(Text.quoted(usage.id()) + " takes no \"me.\" or \"foe.\" before it.");
        }
        if (!usage.isInfix() && !in.take().equals(usage.id())) {
            in.take();
        }
        return word;
    }

    static Mistake unknown(Tokens in, List<? extends Word> options, String what) {
        String token = in.peek(0);
        if (token.equals("if") && in.position() == 0) {
            return new Mistake("A condition follows its effect, as in \"heal 5 if hp < 10\".");
        }
        if (in.endsAt(0) || in.isMark() || Tokens.isNumber(token)) {
            return in.missing(what);
        }
        for (Vocabulary<?> vocabulary : in.notes.vocabularies) {
            Word elsewhere = find(in, 0, vocabulary.all());
            if (elsewhere != null) {
                return new Mistake(Text.quoted(token) + " does not fit here. It is "
                        + elsewhere.usage().role().noun() + " for " + vocabulary.title() + ", as in \""
                        + elsewhere.usage().example() + "\".");
            }
        }
        List<String> ids = new ArrayList<>();
        for (Word option : options) {
            ids.add(option.usage().id());
        }
        return new Mistake(Text.quoted(token) + " is not a word of " + in.notes.mode + "." + hint(token, ids));
    }

    private static String hint(String token, List<String> ids) {
        if (Tokens.isNumber(token.substring(0, 1))) {
            return " A roll is written \"1..3\", and a repeat \"2, times 3\".";
        }
        for (String group : SYNONYMS) {
            List<String> words = Text.split(group, ' ');
            for (String word : words) {
                if (words.contains(token) && ids.contains(word)) {
                    return Spelling.hint(word, ids);
                }
            }
        }
        return Spelling.hint(token, ids);
    }
}
