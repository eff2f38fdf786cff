package cardclash.bots;

import cardclash.core.Playbook;

/**
 * How much a bot simulates between battles.
 *
 * @param trials the most resamples that an option gets
 * @param horizon the battles that each resample plays
 * @param placements the most ways to place a charm that are compared
 */
record Effort(int trials, int horizon, int placements) {
    static final Effort GREEDY = new Effort(8, 1, 8);

    private static final int SHORT_RUN = 10;

    /** A long run has too many drafts to look several battles beyond each. */
    static Effort search(Playbook<?> book) {
        return book.battles() <= SHORT_RUN ? new Effort(32, 4, 24) : new Effort(12, 1, 8);
    }
}
