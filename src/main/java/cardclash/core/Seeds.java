package cardclash.core;

import java.util.Locale;

/** Turns the text that players type and share into a generator's seed. */
public final class Seeds {
    private Seeds() {}

    /** Letter case and outer spaces do not matter. */
    public static int of(String text) {
        // Upper case first, so that letters with two lower forms (ß and ss, σ and ς) meet.
        String plain = Text.trim(text).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        int seed = 0;
        for (int i = 0; i < plain.length(); i++) {
            seed = Rng.derive(seed, plain.charAt(i));
        }
        return seed;
    }
}
