package cardclash.lab.study;

import java.util.List;

/**
 * One finished run. A run with a defect counts as lost where it broke.
 *
 * @param seed what the run started from
 * @param seedText the same seed as a person types it, which is the form to print
 */
@SuppressWarnings("ArrayRecordComponent") // Indexed by item in hot loops, and never compared.
public record Played(
        int index,
        int seed,
        boolean won,
        int battlesWon,
        int score,
        int cardPlays,
        String hero,
        int[] copiesByItem,
        List<Fought> battles,
        List<Offer> offers,
        String seedText) {
    /** {@code holdings} has one entry for each copy of an item that was brought to the battle. */
    public record Fought(int number, String enemy, boolean won, int turns, boolean hitLimit, int[] holdings) {}

    /** One drafting decision before the numbered battle. {@code taken} is an item, or -1. */
    public record Offer(int battle, int[] items, int taken) {}
}
