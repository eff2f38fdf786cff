package cardclash.lab;

import cardclash.core.Mode;
import cardclash.core.Seeds;
import com.google.gson.JsonObject;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "simulate", description = "Play whole runs with one bot and report how it fares.")
final class SimulateCommand implements Runnable {
    private static final int MAX_THREADS = 256;

    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Mixin
    HeroOption hero;

    @Option(names = "--bot", paramLabel = "B", description = "Who plays (default: ${DEFAULT-VALUE}).")
    String botId = "random";

    @Option(names = "--games", paramLabel = "N", description = "How many runs (default: ${DEFAULT-VALUE}).")
    int games = 40_000;

    @Option(names = "--seed", paramLabel = "S", description = "Any text (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "Changes the speed, never the result (default: one per core).")
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Override
    public void run() {
        Mode<?> mode = options.mode();
        BotKind bot = Registry.BOTS.get(botId, options.command);
        options.requireRange("--games", games, Integer.MAX_VALUE);
        options.requireRange("--threads", threads, MAX_THREADS);
        long start = System.nanoTime();
        Tally tally = Simulation.run(mode, hero.openings(mode), bot, Seeds.of(seed), games, threads);
        double seconds = (System.nanoTime() - start) / 1e9;

        JsonObject document = new JsonObject();
        document.addProperty("mode", mode.id());
        document.addProperty("bot", bot.id());
        document.addProperty("seed", seed);
        document.addProperty("games", tally.games());
        document.addProperty("wins", tally.wins());
        document.addProperty("winRate", tally.winRate());
        document.addProperty("meanScore", tally.meanScore());
        document.addProperty("cardPlays", tally.cardPlays());
        document.addProperty("seconds", seconds);
        Columns table = new Columns()
                .row("Mode", mode.id())
                .row("Bot", bot.id())
                .row("Seed", seed)
                .row("Games", tally.games())
                .row("Wins", tally.wins())
                .row("Win rate", String.format(Locale.ROOT, "%.2f%%", 100 * tally.winRate()))
                .row("Mean score", String.format(Locale.ROOT, "%.1f", tally.meanScore()))
                .row("Card plays", tally.cardPlays())
                .row("Seconds", String.format(Locale.ROOT, "%.2f", seconds));
        options.print(document, table.toString());
    }
}
