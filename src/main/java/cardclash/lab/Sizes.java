package cardclash.lab;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Default sizes: the usual 40,000 games and 2,000 battle tests, lowered until two cores need about a minute. */
final class Sizes {
    private static final double BUDGET_SECONDS = 100;
    private static final int MOST_GAMES = 40_000;
    private static final int FEWEST_GAMES = 10;
    private static final int GAMES_PER_CELL = 20;
    private static final int FEWEST_CELLS = 20;

    /** Rough processor milliseconds for one run, in the order of {@link BotKind}. */
    private static final Map<String, List<Double>> MILLIS = Map.of(
            "classic", List.of(0.01, 0.75, 13.0, 0.12),
            "forge", List.of(0.15, 300.0, 3000.0, 10.0),
            "auto", List.of(0.12, 9.0, 100.0, 3.3));

    private static final int MOST_CELLS = 2000;
    /** For analyses made of battle tests: the cheaper a mode's battle is beside its run, the more of them fit. */
    private static final Map<String, Double> CELLS_PER_GAME = Map.of("classic", 0.2, "forge", 0.4, "auto", 2.0);

    private Sizes() {}

    /** The processor time that the command should take for each of its games. */
    static double secondsPerGame(Analyses.Entry entry, String mode, BotKind bot, boolean compared) {
        List<Double> millis = java.util.Objects.requireNonNull(MILLIS.get(mode));
        double listed = millis.get(BotKind.PRIORITY.ordinal());
        double chosen = millis.get(bot.ordinal());
        double own = entry.streams() ? chosen + (bot == BotKind.PRIORITY ? listed : 0) : entry.weight() * listed;
        return (own + (compared ? 2 * chosen : 0)) / 1000;
    }

    static int games(double secondsPerGame) {
        int games = (int) Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, BUDGET_SECONDS / secondsPerGame));
        int unit = (int) Math.pow(10, Math.floor(Math.log10(games)) - 1);
        return games / unit * unit;
    }

    static int cells(Analyses.Entry entry, String mode, int games) {
        if (!entry.testsBattles()) {
            return cells(games);
        }
        double affordable = games * Objects.requireNonNull(CELLS_PER_GAME.get(mode));
        return (int) Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, affordable));
    }

    static int cells(int games) {
        return Math.max(FEWEST_CELLS, games / GAMES_PER_CELL);
    }
}
