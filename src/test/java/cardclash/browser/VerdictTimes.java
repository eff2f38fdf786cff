package cardclash.browser;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.web.coach.Question;
import java.util.Collections;
import java.util.List;

/** How long the Workshop takes to give its first verdict on one new card, and its first clear one. */
final class VerdictTimes {
    private static final List<Integer> DAMAGE = List.of(2, 5, 8, 14, 30);

    private static final String TAP = """
            async () => {
              const began = performance.now();
              let first = 0;
              document.querySelector('[data-testid=pack-test]').click();
              while (!document.querySelector('[data-verdict]:not([data-verdict=unclear])')
                  && !document.querySelector('[data-testid=pack-test-cancel]').closest('[hidden]')) {
                await new Promise(requestAnimationFrame);
                first ||= document.querySelector('[data-verdict]') ? performance.now() - began : 0;
              }
              return [first, performance.now() - began];
            }""";

    private static final String ASK = """
            ([script, question]) => {
              const began = performance.now();
              let first = 0, clear = 0;
              self.postMessage = answer => {
                const verdict = JSON.parse(answer).verdicts[0];
                first ||= verdict ? performance.now() - began : 0;
                if (verdict && !verdict.sentence.includes('unclear') || !JSON.parse(answer).more) {
                  clear ||= performance.now() - began;
                  throw new RangeError('enough');
                }
              };
              (0, eval)(script);
              try { self.onmessage({data: question}); } catch (stop) { if (!clear) throw stop; }
              return [first, clear];
            }""";

    private VerdictTimes() {}

    static void measure(ModeName mode, BenchmarkTable table) {
        report(
                table,
                "on a desktop",
                DAMAGE.stream().map(damage -> tapped(mode, damage)).toList(),
                5000);
        report(
                table,
                "slowed",
                DAMAGE.stream().map(damage -> slowed(mode, damage)).toList(),
                20_000);
    }

    private static String pack(ModeName mode, int damage) {
        return "[pack]\nmode = " + mode.id() + "\n[card new]\nrule = dmg " + damage;
    }

    private static List<?> tapped(ModeName mode, int damage) {
        try (ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, Chromium.SITE.url(), mode)) {
            phone.page.navigate(Chromium.SITE.url() + "?workshop&mode=" + mode.id());
            phone.page.fill(Tab.id("pack-text"), pack(mode, damage));
            phone.page.waitForTimeout(1000);
            return (List<?>) phone.page.evaluate(TAP);
        }
    }

    /** DevTools slows a page but not a worker, so the worker's script is run in an empty page. */
    private static List<?> slowed(ModeName mode, int damage) {
        String asked = Json.object()
                .put("pack", pack(mode, damage))
                .put("keys", Json.of(List.of("card new"), Json::of))
                .toString();
        try (ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, Chromium.SITE.url(), mode)) {
            String script = phone.workerScript();
            phone.slowCpu();
            return (List<?>) phone.page.evaluate(
                    ASK,
                    List.of(
                            script,
                            new Question(Question.Kind.JUDGE, mode, asked)
                                    .toJson()
                                    .toString()));
        }
    }

    private static void report(BenchmarkTable table, String where, List<? extends List<?>> times, int limit) {
        List<Double> first = column(times, 0);
        table.row(
                "First verdict, " + where,
                new Samples(first).summary(50, "ms"),
                "all " + limit + " ms",
                Collections.max(first) <= limit);
        table.note("To a clear verdict or the test's end, " + where + ": "
                + new Samples(column(times, 1)).summary(50, "ms"));
    }

    private static List<Double> column(List<? extends List<?>> rows, int index) {
        return rows.stream().map(row -> ((Number) row.get(index)).doubleValue()).toList();
    }
}
