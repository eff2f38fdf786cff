package cardclash.forge.content;

import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The one source of every tooltip, inline explanation and How to Play entry. {@code stats} gives the caps and multipliers. */
public final class Glossary {
    /** A word and its rule. */
    public record Term(String name, String meaning) {}

    private Glossary() {}

    public static List<Term> all(ToIntFunction<Stat> stats) {
        List<Topic> topics = new ArrayList<>(List.of(Concept.values()));
        topics.addAll(Keyword.ALL);
        return terms(topics, null, stats);
    }

    /** The terms that a rule's words carry or mention. */
    public static List<Term> of(List<Word> words, ToIntFunction<Stat> stats) {
        return terms(topicsOf(words), null, stats);
    }

    /** The same for a card, with its own numbers in them. */
    public static List<Term> of(Card card, ToIntFunction<Stat> stats) {
        return terms(topicsOf(card.words()), card, stats);
    }

    private static List<Topic> topicsOf(List<Word> words) {
        List<Topic> topics = new ArrayList<>();
        for (Word word : words) {
            if (word instanceof Linked linked) {
                topics.addAll(linked.topics());
            }
        }
        return topics;
    }

    private static List<Term> terms(List<Topic> topics, @Nullable Card card, ToIntFunction<Stat> stats) {
        List<Term> terms = new ArrayList<>();
        for (Concept concept : Concept.values()) {
            if (topics.contains(concept)) {
                terms.add(new Term(concept.title(), concept.meaning(stats)));
            }
        }
        int echo = stats.applyAsInt(Stat.ECHO_PERCENT);
        for (Keyword keyword : Keyword.ALL) {
            if (keyword.isTerm() && topics.contains(keyword)) {
                boolean changedEcho = keyword == Keyword.ECHO && echo != Stat.ECHO_PERCENT.base;
                terms.add(new Term(
                        keyword.title(),
                        changedEcho
                                ? "Its damage and shield are ×" + echo + "%."
                                : keyword.meaning(card == null ? Keyword.VARIES : numberOn(card, keyword))));
            }
        }
        return terms;
    }

    private static int numberOn(Card card, Keyword keyword) {
        int number = card.number(keyword);
        for (Card mode : card.modes()) {
            number = Math.max(number, mode.number(keyword));
        }
        return number == 0 ? Keyword.VARIES : number;
    }
}
