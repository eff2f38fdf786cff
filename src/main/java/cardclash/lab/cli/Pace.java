package cardclash.lab.cli;

import cardclash.lab.analysis.BotKind;

/**
 * What a mode costs to study: rough processor milliseconds for one run by each bot.
 *
 * @param cellsPerGame battle tests to play for each game, which is more where a battle is cheap beside a run
 */
public record Pace(
        double random,
        double greedy,
        double search,
        double priority,
        double hint,
        double lookahead,
        double cellsPerGame) {
    /** A study gives the search bot as much time as this many of its evaluations of the priority bot. */
    private static final int EVALUATIONS_FOR_SEARCH = 30;

    double millis(BotKind bot) {
        return switch (bot) {
            case RANDOM -> random;
            case GREEDY -> greedy;
            case SEARCH -> search;
            case PRIORITY, SIMPLE -> priority;
            case HINT -> hint;
            case LOOKAHEAD -> lookahead;
        };
    }

    double searchShare() {
        return Math.min(1, EVALUATIONS_FOR_SEARCH * priority / search);
    }
}
