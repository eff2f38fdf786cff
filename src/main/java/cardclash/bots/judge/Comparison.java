package cardclash.bots.judge;

import cardclash.core.pack.Pack;
import java.util.List;

/** One way to weigh an entry: numbered pairs of trials, with it and without it. */
interface Comparison {
    /** Plays a pair, and adds what it says of the entry's worth, if anything. */
    void play(int number, Mean worth);

    Band band();
    /** The same, with the entry changed by a pack. Throws a {@link PackException} if that cannot be played. */
    Comparison changedBy(Pack change);
    /** What follows "too strong" in a sentence, such as " for a common card". */
    String standard();
    /** A clause that says what a worth means. */
    String meaning(double worth);
    /** How many pairs to play for each one of the usual number. */
    default int scale() {
        return 1;
    }

    default List<String> partners() {
        return List.of();
    }
    /** Whether trials can miss all that it does. */
    default boolean mayBeUnseen() {
        return true;
    }

    static String points(double worth) {
        int tenths = (int) Math.round(10 * Math.abs(worth));
        return tenths >= 100 ? String.valueOf((tenths + 5) / 10) : tenths / 10 + "." + tenths % 10;
    }
}
