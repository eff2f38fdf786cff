package cardclash.bots.play;

import cardclash.core.playbook.Playbook;

/**
 * How much a bot simulates between battles.
 *
 * @param trials the most resamples that an option gets
 * @param horizon the battles that each resample plays
 * @param placements the most ways to place a charm that are compared
 */
public record Effort(int trials, int horizon, int placements) {
    static final int TRIALS = 8;
    public static final int RESAMPLES = 16;

    private static final int SHORT_RUN = 10;

    static Effort greedy(int trials) {
        return new Effort(trials, 1, 8);
    }

    public static Effort search(Playbook<?> book, int resamples) {
        return new Effort(2 * resamples, isLong(book) ? 1 : 4, 24);
    }

    /** A long run has too many drafts, and too far to go after each, to judge an item by playing on from it. */
    public static boolean isLong(Playbook<?> book) {
        return book.battles() > SHORT_RUN;
    }
}
