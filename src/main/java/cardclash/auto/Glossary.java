package cardclash.auto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the keywords in a card's, relic's or hero's text, and says what they mean. */
public final class Glossary {
    /** {@code art} is a status's emoji, else empty. In a status's meaning, X is the number of stacks. */
    public record Keyword(String name, String art, String meaning) {}

    /** A stretch of text; a keyword is shown bold. */
    public record Run(String text, boolean keyword) {}

    /** One way of writing a keyword. It matches whole words, with a capital or without. */
    private record Spelling(String word, Keyword keyword) {}

    private static final List<Spelling> SPELLINGS = spellings();

    private Glossary() {}

    /** The text, cut into runs. */
    public static List<Run> runs(String text) {
        List<Run> runs = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            Spelling spelling = spellingAt(text, at);
            if (spelling != null) {
                if (at > start) {
                    runs.add(new Run(text.substring(start, at), false));
                }
                start = at + spelling.word.length();
                runs.add(new Run(text.substring(at, start), true));
            }
        }
        if (start < text.length()) {
            runs.add(new Run(text.substring(start), false));
        }
        return runs;
    }

    /** The keywords that the text mentions, once each and in order. Chill brings frozen along, and shock brings stun. */
    public static List<Keyword> keywords(String text) {
        List<Keyword> found = new ArrayList<>();
        collect(text, found);
        for (int i = 0; i < found.size(); i++) {
            String name = found.get(i).name;
            collect(name.equals("Chill") ? "frozen" : name.equals("Shock") ? "stun" : "", found);
        }
        return found;
    }

    private static void collect(String text, List<Keyword> found) {
        for (int at = 0; at < text.length(); at++) {
            Spelling spelling = spellingAt(text, at);
            if (spelling != null && !found.contains(spelling.keyword)) {
                found.add(spelling.keyword);
            }
        }
    }

    private static @Nullable Spelling spellingAt(String text, int at) {
        if (!isLetter(text, at) || isLetter(text, at - 1)) {
            return null;
        }
        for (Spelling spelling : SPELLINGS) {
            String word = spelling.word;
            if (lower(text.charAt(at)) == lower(word.charAt(0))
                    && text.startsWith(word.substring(1), at + 1)
                    && !isLetter(text, at + word.length())) {
                return spelling;
            }
        }
        return null;
    }

    private static boolean isLetter(String text, int at) {
        return at >= 0 && at < text.length() && lower(text.charAt(at)) >= 'a' && lower(text.charAt(at)) <= 'z';
    }

    private static int lower(char c) {
        return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }

    private static List<Spelling> spellings() {
        List<Spelling> all = new ArrayList<>();
        for (Status status : Status.ALL) {
            String meaning =
                    switch (status) {
                        case CRIT -> "A crit deals double damage. As a status: ";
                        case LIFESTEAL -> "You heal the damage your hit deals, or the share stated. As a status: ";
                        case DODGE -> "A dodged hit misses. As a status: ";
                        default -> "";
                    };
            String name = Phrases.name(status);
            spell(
                    all,
                    new Keyword(status.title(), status.art(), meaning + status.rule()),
                    name,
                    name + "s",
                    name + "ing");
        }
        spell(
                all,
                new Keyword(
                        "Trash",
                        "",
                        "A trashed card is not drawn again this battle. A card marked Trash is trashed once played. With no cards left, you lose."),
                "trash",
                "trashes",
                "trashed");
        spell(
                all,
                new Keyword("Grow permanently", "", "Each play improves this copy for the rest of the run."),
                "Grow permanently");
        spell(all, new Keyword("Grow", "", "Each play improves this copy for the rest of the battle."), "Grow");
        spell(all, new Keyword("Rally", "", "Holds while you have half your max HP or less."), "Rally");
        spell(all, new Keyword("Momentum", "", "Holds from the second card you play in a turn."), "Momentum");
        spell(
                all,
                new Keyword("Powerful Blow", "", "Holds if this card has dealt at least twice its printed damage."),
                "Powerful Blow");
        spell(
                all,
                new Keyword("Repeat", "", "All the card's effects happen again. It still counts as one card played."),
                "repeat",
                "repeats");
        spell(
                all,
                new Keyword(
                        "Buff",
                        "",
                        "A helpful status, such as strength, dodge or armor. A random one is strength, crit, dodge or regen."),
                "buff",
                "buffs");
        spell(
                all,
                new Keyword("Debuff", "", "A harmful status. A random one is bleed, burn, toxic, chill or shock."),
                "debuff");
        return all;
    }

    private static void spell(List<Spelling> all, Keyword keyword, String... words) {
        for (String word : words) {
            all.add(new Spelling(word, keyword));
        }
    }
}
