package cardclash.store;

import cardclash.core.Seeds;
import cardclash.core.Text;

/** Makes any text fit to be a run's seed. */
public final class SeedText {
    private SeedText() {}

    public static boolean isTooLong(String text) {
        return Text.trim(text).length() > Run.SEED_LENGTH;
    }

    /** A text too long to save and share is not cut: a short seed is made from the whole of it. */
    public static String fit(String text) {
        return isTooLong(text) ? "long-" + (Seeds.of(text) >>> 1) : Text.trim(text);
    }
}
