package cardclash.core.data;

import java.util.Locale;

/** String helpers that behave alike on the JVM and in the browser, without the weight of regex or formatting. */
public final class Text {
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

    /** A sentence made fit to follow a comma. For the game's own English only. */
    public static String uncapitalised(String sentence) {
        return sentence.substring(0, 1).toLowerCase(Locale.ROOT) + sentence.substring(1);
    }

    public static boolean isSpace(char c) {
        return c <= ' '
                || (c >= 0x2000 && c <= 0x200B)
                || "\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF".indexOf(c) >= 0;
    }
}
