package cardclash.browser;

import cardclash.Books;
import cardclash.bots.play.Bots;
import cardclash.bots.review.PlantedRun;
import cardclash.bots.value.Chooser;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import cardclash.store.ModeName;
import cardclash.web.coach.Question;
import com.microsoft.playwright.Browser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How long a review of a won run takes in the page, and what reviews leave in the worker's heap. */
final class ReviewTimes {
    private static final int RUNS = 5;
    private static final int REVIEWS = 100;

    private static final String OPEN = """
async () => {
  const began = performance.now();
  let last = began, stall = 0, first = 0;
  document.querySelector('[data-testid=replay-review]').click();
  while (!document.querySelector('[data-testid=review-chart]')) {
    await new Promise(requestAnimationFrame);
    stall = Math.max(stall, -last + (last = performance.now()));
    first ||= document.querySelector('[data-testid=mistake]') ? last - began : 0;
  }
  return [first || last - began, last - began, stall];
}""";

    private ReviewTimes() {}

    static <G extends Game<G>> void measure(StudyBook<G> book, ModeName mode, BenchmarkTable table) {
        List<Replay> won = IntStream.range(0, 100)
                .mapToObj(index -> PlantedRun.played(book, "won " + index, index, Bots.search(book, index)))
                .filter(run -> run.play(book.mode(), run.moves().size()).won())
                .limit(RUNS)
                .toList();
        List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Replay run : won) {
            try (ProfiledPhone phone =
                    new ProfiledPhone(Chromium.BROWSER, Chromium.SITE.url(), mode).withBackdrop("off")) {
                phone.page.navigate(Chromium.SITE.url() + "#replay=" + run.encode());
                phone.page.waitForSelector(Tab.id("replay-review"));
                phone.page.waitForTimeout(2000);
                List<?> measured = (List<?>) phone.page.evaluate(OPEN);
                for (int i = 0; i < times.size(); i++) {
                    times.get(i).add(((Number) measured.get(i)).doubleValue());
                }
            }
        }
        slowest(table, "Review of a won run, to its first mistake", times.get(0), 1000);
        slowest(table, "The same, to its end", times.get(1), 4000);
        slowest(table, "Longest gap between frames meanwhile", times.get(2), 200);
    }

    private static void slowest(BenchmarkTable table, String measure, List<Double> times, int limit) {
        table.row(
                measure, new Samples(times).summary(50, "ms"), "all " + limit + " ms", Collections.max(times) <= limit);
    }

    /**
     * DevTools reads a page's heap but not a worker's, so the worker's script is run in an empty page. The peak includes
     * garbage, and is read at every answer, also those sent in mid-review.
     */
    static <G extends Game<G>> void heap(StudyBook<G> book, ModeName mode, BenchmarkTable table) {
        List<String> questions = IntStream.range(0, REVIEWS)
                .parallel()
                .mapToObj(index -> PlantedRun.played(
                        book, "heap " + index, index, Chooser.steadyPlayer(Books.evaluation(book), index)))
                .map(run -> new Question(Question.Kind.REVIEW, mode, run.encode())
                        .toJson()
                        .toString())
                .toList();
        try (Browser browser = Chromium.launch("--enable-precise-memory-info");
                ProfiledPhone phone = new ProfiledPhone(browser, Chromium.SITE.url(), mode)) {
            String script = phone.workerScript();
            phone.page.evaluate(
                    "script => { window.peak = 0; self.postMessage = () => peak = Math.max(peak, performance.memory.usedJSHeapSize); (0, eval)(script); }",
                    script);
            List<Integer> kept = new ArrayList<>();
            for (int i = 1; i <= REVIEWS; i++) {
                phone.page.evaluate("question => self.onmessage({data: question})", questions.get(i - 1));
                if (i % (REVIEWS / 4) == 0) {
                    phone.send("HeapProfiler.collectGarbage", Map.of());
                    kept.add(phone.send("Runtime.getHeapUsage", Map.of())
                                    .get("usedSize")
                                    .getAsInt()
                            / 1000);
                }
            }
            int peak = (int) (phone.number("peak") / 1e6);
            table.row("The worker's heap at its peak, garbage included", peak + " MB", "under 100 MB", peak < 100);
            table.row(
                    "Kept after each " + REVIEWS / 4 + " reviews, in KB",
                    kept.toString(),
                    "flat: within 10%",
                    kept.get(3) * 100 <= kept.get(0) * 110);
        }
    }
}
