package cardclash.core.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** String helpers that behave alike on the JVM and in the browser, without the weight of regex or formatting. */
public final class Text {
    private static final int QUOTE_LIMIT = 40;

    private Text() {}

    /** Removes outer white space of every script. */
    public static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** "1 card", "2 cards". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** "6,380", of a number that is not negative. */
    public static String grouped(int number) {
        return number < 1000 ? "" + number : grouped(number / 1000) + "," + ("" + (1000 + number % 1000)).substring(1);
    }

    /** A sentence made fit to follow a comma. For the game's own English only. */
    public static String uncapitalised(String sentence) {
        return sentence.substring(0, 1).toLowerCase(Locale.ROOT) + sentence.substring(1);
    }

    public static String capitalised(String words) {
        char first = words.isEmpty() ? ' ' : words.charAt(0);
        return first >= 'a' && first <= 'z' ? (char) (first - 'a' + 'A') + words.substring(1) : words;
    }

    /** Lowers A to Z alone, so that every character keeps its place. */
    public static String lowerAscii(String text) {
        int first = 0;
        while (first < text.length() && (text.charAt(first) < 'A' || text.charAt(first) > 'Z')) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        char[] letters = text.toCharArray();
        for (int i = first; i < letters.length; i++) {
            if (letters[i] >= 'A' && letters[i] <= 'Z') {
                letters[i] = (char) (letters[i] - 'A' + 'a');
            }
        }
        return new String(letters);
    }

    /** The id that an enum constant's name stands for: HIT_BONUS is "hit-bonus". */
    public static String idOf(Enum<?> constant) {
        return lowerAscii(constant.name()).replace('_', '-');
    }

    /** "hit-bonus" and "hit bonus" are both "hitBonus". */
    public static String camelCase(String words) {
        StringBuilder name = new StringBuilder();
        for (String word : split(words.replace(' ', '-'), '-')) {
            name.append(name.length() == 0 ? word : capitalised(word));
        }
        return name.toString();
    }

    /** Trimmed, with each run of white space as one space. */
    public static String squeezed(String text) {
        // Every line of the built-in packs passes here as the page loads, and few need a copy.
        boolean tidy = true;
        for (int i = 0; tidy && i < text.length(); i++) {
            char c = text.charAt(i);
            tidy = c == ' ' ? i > 0 && i < text.length() - 1 && text.charAt(i - 1) != ' ' : !isSpace(c);
        }
        if (tidy) {
            return text;
        }
        StringBuilder squeezed = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (!isSpace(text.charAt(i))) {
                boolean gap = squeezed.length() > 0 && isSpace(text.charAt(i - 1));
                (gap ? squeezed.append(' ') : squeezed).append(text.charAt(i));
            }
        }
        return squeezed.toString();
    }

    /** The pieces between the marks, empty ones included. */
    public static List<String> split(String text, char mark) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(mark); end >= 0; end = text.indexOf(mark, start)) {
            pieces.add(text.substring(start, end));
            start = end + 1;
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    /** "a, b or c". */
    public static String listed(List<String> items, String conjunction) {
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            list.append(i == 0 ? "" : i < items.size() - 1 ? ", " : " " + conjunction + " ")
                    .append(items.get(i));
        }
        return list.toString();
    }

    /** "a card", "an enemy". */
    public static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }

    /** Input as a message shows it. */
    public static String quoted(String input) {
        return "\"" + shortened(input) + "\"";
    }

    public static String shortened(String input) {
        if (input.length() <= QUOTE_LIMIT) {
            return input;
        }
        return input.substring(0, QUOTE_LIMIT - (Character.isLowSurrogate(input.charAt(QUOTE_LIMIT)) ? 1 : 0)) + "…";
    }

    public static boolean isSpace(char c) {
        return c < 0x80
                ? c <= ' '
                : (c >= 0x2000 && c <= 0x200B) || "\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF".indexOf(c) >= 0;
    }

    /** Names with their copies counted: "2 Pulse Strikes and Sine Guard". */
    public static String tallied(List<String> names) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            int copies = Collections.frequency(names, name);
            if (names.indexOf(name) == i) {
                words.add(copies == 1 ? name : copies + " " + plural(name));
            }
        }
        return listed(words, "and");
    }

    private static String plural(String name) {
        char last = name.charAt(name.length() - 1);
        if (last < 'a' || last > 'z' || last == 's' || last == 'y') {
            return "× " + name;
        }
        return name + (last == 'x' || last == 'z' || name.endsWith("sh") || name.endsWith("ch") ? "es" : "s");
    }

    /** An id in words: "low-hp" is "low HP". */
    public static String spelt(String id) {
        return trim((" " + id.replace('-', ' ') + " ").replace(" hp ", " HP "));
    }
}
