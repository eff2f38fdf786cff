package cardclash.lab.cli;

import cardclash.lab.analysis.BotKind;
import cardclash.lab.study.Study;

/**
 * Default sizes: the usual 40,000 games and 2,000 battle tests, lowered until two cores need about a minute.
 *
 * @param comparisons the runs that {@code --set} adds to each game
 */
record Sizes(Analyses.Entry entry, Pace pace, BotKind bot, int comparisons) {

    private static final double BUDGET_SECONDS = 90;
    private static final int MOST_GAMES = 40_000;
    private static final int FEWEST_GAMES = 10;
    private static final int GAMES_PER_CELL = 20;
    private static final int FEWEST_CELLS = 20;
    private static final int MOST_CELLS = 2000;

    boolean fitsList() {
        return entry.needsList() || (bot.isFitted() && (entry.streams() || comparisons > 0));
    }

    /** The processor time that the command should take. */
    double seconds(int games, int listGames) {
        double listed = pace.millis(BotKind.PRIORITY);
        double chosen = pace.millis(bot);
        double each = (entry.streams() ? chosen : entry.weight() * listed) + comparisons * chosen;
        return (games * each + (fitsList() ? listGames * listed : 0)) / 1000;
    }

    int games() {
        double affordable = (BUDGET_SECONDS - seconds(0, Study.LIST_GAMES)) / seconds(1, 0);
        int games = (int) Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, affordable));
        int unit = (int) Math.pow(10, Math.floor(Math.log10(games)) - 1);
        return games / unit * unit;
    }

    int cells(int games) {
        double affordable = entry.testsBattles()
                ? Math.min(MOST_CELLS, games * pace.cellsPerGame())
                : (double) games / GAMES_PER_CELL;
        return (int) Math.max(FEWEST_CELLS, affordable);
    }
}
