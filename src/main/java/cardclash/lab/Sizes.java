package cardclash.lab;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Default sizes: the usual 40,000 games and 2,000 battle tests, lowered until two cores need about a minute.
 *
 * @param compared whether {@code --set} adds a comparison with the unchanged content
 */
record Sizes(Analyses.Entry entry, String mode, BotKind bot, boolean compared) {
    /** Enough runs for a sound priority list, and few enough to keep in memory. */
    static final int LIST_GAMES = 5000;

    private static final double BUDGET_SECONDS = 90;
    private static final int MOST_GAMES = 40_000;
    private static final int FEWEST_GAMES = 10;
    private static final int GAMES_PER_CELL = 20;
    private static final int FEWEST_CELLS = 20;
    private static final int MOST_CELLS = 2000;

    /** A study gives the search bot as much time as this many of its evaluations of the priority bot. */
    private static final int EVALUATIONS_FOR_SEARCH = 30;

    /** Rough processor milliseconds for one run, in the order of {@link BotKind}. */
    private static final Map<String, List<Double>> MILLIS = Map.of(
            "classic", List.of(0.01, 0.75, 13.0, 0.12, 20.0, 30.0),
            "forge", List.of(0.15, 300.0, 550.0, 5.5, 500.0, 70_000.0),
            "auto", List.of(0.12, 9.0, 90.0, 3.0, 100.0, 5600.0));

    /** For analyses made of battle tests: the cheaper a mode's battle is beside its run, the more of them fit. */
    private static final Map<String, Double> CELLS_PER_GAME = Map.of("classic", 0.2, "forge", 0.2, "auto", 1.5);

    boolean fitsList() {
        return entry.needsList() || (bot.isFitted() && (entry.streams() || compared));
    }

    /** The processor time that the command should take. */
    double seconds(int games, int listGames) {
        double listed = millis(mode, BotKind.PRIORITY);
        double chosen = millis(mode, bot);
        double each = (entry.streams() ? chosen : entry.weight() * listed) + (compared ? 2 * chosen : 0);
        return (games * each + (fitsList() ? listGames * listed : 0)) / 1000;
    }

    int games() {
        double affordable = (BUDGET_SECONDS - seconds(0, LIST_GAMES)) / seconds(1, 0);
        int games = (int) Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, affordable));
        int unit = (int) Math.pow(10, Math.floor(Math.log10(games)) - 1);
        return games / unit * unit;
    }

    int cells(int games) {
        double affordable = entry.testsBattles()
                ? Math.min(MOST_CELLS, games * Objects.requireNonNull(CELLS_PER_GAME.get(mode)))
                : (double) games / GAMES_PER_CELL;
        return (int) Math.max(FEWEST_CELLS, affordable);
    }

    static int searchGames(String mode, int games) {
        double share = MILLIS.containsKey(mode)
                ? EVALUATIONS_FOR_SEARCH * millis(mode, BotKind.PRIORITY) / millis(mode, BotKind.SEARCH)
                : 1;
        return (int) Math.max(1, games * Math.min(1, share));
    }

    private static double millis(String mode, BotKind bot) {
        return Objects.requireNonNull(MILLIS.get(mode)).get(bot.ordinal());
    }
}
