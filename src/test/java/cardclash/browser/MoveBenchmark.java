package cardclash.browser;

import cardclash.Modes;
import cardclash.core.data.Json;
import cardclash.core.game.Replay;
import cardclash.forge.battle.Fight;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.site.SiteServer;
import cardclash.store.Marathon;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times a move in runs and histories of growing length, beside another build. See docs/developers/performance.md. */
final class MoveBenchmark {
    private static final int ROUNDS = 5;

    /** Plays a card and takes it back, and gives the mean time of a click. */
    private static final String TIME = """
            async card => { let spent = 0;
              for (let pair = -50; pair < 250; pair++) {
                await new Promise(requestAnimationFrame);
                const began = performance.now();
                document.querySelector(`[data-testid=card][data-card='${card}']`).click();
                document.querySelector('[aria-label^="Undo "]').click();
                if (pair >= 0) spent += performance.now() - began;
              }
              return spent / 500; }""";

    private MoveBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("Give the target/dist folder of the build to compare with.");
            System.exit(2);
        }
        String other = SiteServer.start(Path.of(args[0]), "/").url();
        System.out.println("| Moves | Finished runs | This build, ms | The other, ms | Ratio |\n|---|---|---|---|---|");
        for (int[] size : new int[][] {{100, 0}, {1400, 0}, {18_000, 0}, {18_000, 1000}}) {
            List<Double> ours = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                ours.add(time(Chromium.SITE.url(), size[0], size[1]));
                theirs.add(time(other, size[0], size[1]));
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %,d | %.1f | %.1f | %.2f |%n",
                    size[0],
                    size[1],
                    median(ours),
                    median(theirs),
                    median(ours) / median(theirs));
        }
        System.exit(0);
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    /** Stores format 1, which every release opens. */
    private static double time(String site, int moves, int finishedRuns) {
        Replay log = Marathon.of(moves);
        ForgeRun game = log.play(Modes.FORGE, moves);
        Json run = Json.parse(Tab.asRun(game))
                .put("seed", Marathon.SEED)
                .put("moves", moves)
                .put("replay", log.encode());
        String card = game.fight()
                .card(Fight.HAND, Actions.first(Marathon.next(game)))
                .id();
        try (Page page = Chromium.BROWSER.newPage(new Browser.NewPageOptions()
                .setReducedMotion(ReducedMotion.REDUCE)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK))) {
            page.navigate(site + "licences/credits.txt");
            page.evaluate(
                    "([run, history]) => Object.assign(localStorage, {'card-clash:forge:run': run, 'card-clash:history': history,"
                            + " 'card-clash:settings': '{\"format\":1,\"backdrop\":\"off\"}'})",
                    List.of(run.toString(), history(finishedRuns)));
            page.navigate(site + "?mode=forge");
            page.locator(Tab.id("continue")).dispatchEvent("click");
            return ((Number) page.evaluate(TIME, card)).doubleValue();
        }
    }

    private static String history(int runs) {
        String code = Marathon.of(600).encode();
        Json list = Json.array();
        for (int i = 0; i < runs; i++) {
            list.add(Json.parse("""
                    {"run": "past%d", "mode": "forge", "seed": "past", "ended": "2026-03-01T09:30:00Z", "won": false, "score": 1600,
                     "stage": 5, "hinted": false, "ranked": true, "deck": "Pulse Strike", "replay": "%s"}""".formatted(i, code)));
        }
        return Json.object().put("format", 1).put("runs", list).toString();
    }
}
