package cardclash.core.game;

import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import java.util.Locale;

/** Turns the text that players type and share into a run's seed, and that into a generator's. */
public final class Seeds {
    /** The Unicode tables of the browser, or of a library that agrees with it. */
    public interface Unicode {
        /** Normalisation form KC. */
        String normalised(String text);

        default String folded(String text) {
            return fold(text);
        }
    }

    private static final String SINGLE_QUOTES = "`´ʹʻʼ‘’‚‛′";
    private static final String DOUBLE_QUOTES = "“”„‟″";
    private static final String DASHES = "‐‑‒–—―−";

    private Seeds() {}

    /** Letter case and outer spaces do not matter. This may never change: stored runs and codes depend on it. */
    public static int of(String seed) {
        return hash(fold(Text.trim(seed)));
    }

    public static int of(String seed, Unicode unicode) {
        return hash(unicode.folded(Text.trim(seed)));
    }

    /**
     * The seed that a typed text stands for. Texts that look alike give the same one. A text too long to save and
     * share is not cut: a short seed is made from the whole of it.
     */
    public static String typed(String text, Unicode unicode) {
        String plain = plain(text, unicode);
        return plain.length() > Replay.MAX_SEED_LENGTH ? "long-" + (of(plain, unicode) >>> 1) : plain;
    }

    public static boolean isTooLong(String text, Unicode unicode) {
        return plain(text, unicode).length() > Replay.MAX_SEED_LENGTH;
    }

    /** Twice, since normalising both takes some look-alikes apart and makes others. */
    private static String plain(String text, Unicode unicode) {
        return straightened(unicode.normalised(straightened(text)));
    }

    /** Undoes what keyboards and chat programs do unasked. */
    private static String straightened(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = straightened(text.charAt(i));
            boolean secondSpace = c == ' ' && plain.length() > 0 && plain.charAt(plain.length() - 1) == ' ';
            if (!secondSpace && !isInvisible(text.charAt(i))) {
                plain.append(c);
            }
        }
        return Text.trim(plain.toString());
    }

    private static char straightened(char c) {
        if (SINGLE_QUOTES.indexOf(c) >= 0) {
            return '\'';
        }
        if (DOUBLE_QUOTES.indexOf(c) >= 0) {
            return '"';
        }
        if (DASHES.indexOf(c) >= 0) {
            return '-';
        }
        return Text.isSpace(c) ? ' ' : c;
    }

    /** Soft hyphens, spaces of no width, direction marks and emoji style selectors. Joiners change the look. */
    private static boolean isInvisible(char c) {
        return c == 0xAD
                || c == 0x200B
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2060 && c <= 0x2069)
                || c == 0xFE0E
                || c == 0xFE0F
                || c == 0xFEFF;
    }

    /** Upper case first, so that letters with two lower forms (ß and ss, σ and ς) meet. */
    private static String fold(String text) {
        return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private static int hash(String folded) {
        int seed = 0;
        for (int i = 0; i < folded.length(); i++) {
            seed = Rng.derive(seed, folded.charAt(i));
        }
        return seed;
    }
}
