package cardclash.browser;

import cardclash.Books;
import cardclash.bots.Bot;
import cardclash.bots.coach.Hint;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.store.ModeName;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Measures the built site on a slow phone's profile. docs/developers/performance.md gives the method. */
public final class PageBenchmark {
    private static final String USAGE = "Usage: scripts/benchmark-page [--beside DIST] [--only MEASURE,...] [MODE...]";
    private static final List<String> MEASURES =
            List.of("load", "return", "taps", "hints", "review", "heap", "verdict", "backdrop", "memory");

    private static final int HINTS = 12;
    private static final int MOVES = 2000;
    private static final int MOVES_A_SAMPLE = 500;

    private static final List<StudyBook<?>> PLAYBOOKS = List.of(Books.CLASSIC, Books.FORGE, Books.AUTO);
    private static final String ASK = """
            async () => { const began = performance.now();
              let last = began, stall = 0;
              (document.querySelector('[data-testid=reward-hint]') || document.querySelector('[data-testid=hint]')).click();
              do {
                await new Promise(requestAnimationFrame);
                stall = Math.max(stall, -last + (last = performance.now()));
              } while (document.body.textContent.includes('Thinking…') && !document.querySelector('[data-hinted]'));
              return [last - began, stall]; }""";

    private static final String FRAME_RATE = """
            async pulsing => { const scene = await cardClash.load('backdrop'), from = drawn.frames, began = performance.now();
              const timer = pulsing && (scene.pulse(0xff4040), setInterval(() => scene.pulse(0xff4040), 100));
              await new Promise(done => setTimeout(done, 1500));
              clearInterval(timer);
              return (drawn.frames - from) * 1000 / (performance.now() - began); }""";
    /** Stops at the start of a run, so that every sample sees the same screen. */
    private static final String PLAY = """
            async goal => { window.moves ??= 0; window.dice ??= 1;
              for (;;) {
                while (!(%s)) await new Promise(requestAnimationFrame);
                const over = document.body.dataset.phase === 'over', usable = %s;
                dice = Math.imul(dice, 1664525) + 1013904223 >>> 0;
                (over ? document.querySelector('[data-testid=play-again]') : usable[(dice >>> 8) %% usable.length]).click();
                if (++moves >= goal && over) return moves;
                if (moves %% 20 === 0) await new Promise(requestAnimationFrame);
              } }""".formatted(Controls.SETTLED, Controls.USABLE);

    private final ModeName mode;
    private final Builds builds;
    private final BenchmarkTable table;

    private PageBenchmark(ModeName mode, Builds builds) {
        this.mode = mode;
        this.builds = builds;
        table = new BenchmarkTable(
                mode.name() + ", Chromium " + Chromium.BROWSER.version(),
                builds.sites().size() > 1);
    }

    public static void main(String[] args) {
        try {
            System.exit(run(new ArrayList<>(List.of(args))) ? 0 : 1);
        } catch (RuntimeException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static boolean run(List<String> args) {
        Optional<String> beside = takeOption(args, "--beside");
        List<String> measures = takeOption(args, "--only")
                .map(only -> List.of(only.split(",", -1)))
                .orElse(MEASURES);
        if (!MEASURES.containsAll(measures) || args.stream().anyMatch(arg -> arg.startsWith("-"))) {
            throw new IllegalArgumentException(USAGE + "\nThe measures are " + MEASURES);
        }
        List<ModeName> modes = Controls.modes(args.toArray(String[]::new));
        List<String> sites = new ArrayList<>(List.of(Chromium.SITE.url()));
        beside.ifPresent(dist -> sites.add(Chromium.serve(Path.of(dist)).url()));
        boolean met = true;
        for (ModeName mode : modes) {
            met &= new PageBenchmark(mode, new Builds(sites)).meetsTargets(measures);
        }
        return met;
    }

    private static Optional<String> takeOption(List<String> args, String name) {
        int place = args.indexOf(name);
        if (place < 0 || place == args.size() - 1) {
            return Optional.empty();
        }
        args.remove(place);
        return Optional.of(args.remove(place));
    }

    private boolean meetsTargets(List<String> measures) {
        StolenTime stolen = new StolenTime();
        if (measures.contains("load")) LoadTimes.firstVisit(mode, builds, table);
        if (measures.contains("return")) LoadTimes.returnVisit(mode, builds, table);
        if (measures.contains("taps")) TapTimes.measure(mode, builds, table);
        if (measures.contains("hints")) hints();
        if (measures.contains("review")) ReviewTimes.measure(PLAYBOOKS.get(ModeName.ALL.indexOf(mode)), mode, table);
        if (measures.contains("heap")) ReviewTimes.heap(PLAYBOOKS.get(ModeName.ALL.indexOf(mode)), mode, table);
        if (measures.contains("verdict")) VerdictTimes.measure(mode, table);
        if (measures.contains("backdrop")) backdrop();
        if (measures.contains("memory")) memory();
        var system = ManagementFactory.getOperatingSystemMXBean();
        table.note(String.format(
                Locale.ROOT,
                "Load average %.1f on %d cores; CPU time stolen by the host: %s",
                system.getSystemLoadAverage(),
                system.getAvailableProcessors(),
                stolen.share()));
        return table.finish();
    }

    private ProfiledPhone phone(Browser browser, String backdrop) {
        return new ProfiledPhone(browser, Chromium.SITE.url(), mode).withBackdrop(backdrop);
    }

    /** At states all through a run that the search bot plays, since late battles are the slow ones. */
    private void hints() {
        List<Double> answers = new ArrayList<>();
        List<Double> stalls = new ArrayList<>();
        try (ProfiledPhone phone = phone(Chromium.BROWSER, "off")) {
            phone.open();
            phone.slowCpu();
            for (Game<?> state : decisions(PLAYBOOKS.get(ModeName.ALL.indexOf(mode)))) {
                phone.resume(state);
                phone.page.waitForTimeout(1500);
                List<?> times = (List<?>) phone.page.evaluate(ASK);
                answers.add(((Number) times.get(0)).doubleValue());
                stalls.add(((Number) times.get(1)).doubleValue());
            }
        }
        table.compare("Hint, from the tap to the answer", List.of(new Samples(answers)), 50, 300, "ms");
        // One freeze is one too many, so the worst gap is judged.
        table.row(
                "Longest gap between frames meanwhile",
                new Samples(stalls).summary(50, "ms"),
                "all 200 ms",
                Collections.max(stalls) <= 200);
    }

    private static <G extends Game<G>> List<G> decisions(StudyBook<G> book) {
        List<G> all = new ArrayList<>();
        G game = book.start(1, 0);
        for (Bot<G> bot = Bots.search(book, 1); !game.over() && !game.won(); game = game.after(bot.choose(game))) {
            if (new Hint<>(Books.evaluation(book), game).isAdvice()) {
                all.add(game);
            }
        }
        return IntStream.rangeClosed(1, HINTS)
                .mapToObj(i -> all.get(i * (all.size() - 1) / HINTS))
                .toList();
    }

    private void backdrop() {
        try (ProfiledPhone phone = openScene("moving")) {
            double ratio = phone.number("document.querySelector('#backdrop canvas').width / innerWidth");
            // The first frames compile shaders and settle the resolution.
            frameRate(phone, false);
            double idle = frameRate(phone, false);
            double pulsing = frameRate(phone, true);
            phone.page.evaluate(Draws.HIDE_PAGE);
            double hidden = frameRate(phone, true);
            double calls = phone.number("drawn.most");
            table.row("Backdrop draw calls a frame", whole(calls), "at most 5", calls <= 5);
            table.row(
                    "Backdrop pixel ratio on a 3x screen",
                    String.format(Locale.ROOT, "%.1f", ratio),
                    "capped",
                    ratio < 3);
            table.row(
                    "Frames a second, idle / pulsing",
                    whole(idle) + " / " + whole(pulsing),
                    "a quarter fewer while idle",
                    idle < pulsing * 0.75);
            table.row("Frames a second, hidden", whole(hidden), "0", hidden == 0);
        }
        try (ProfiledPhone phone = openScene("still")) {
            double still = frameRate(phone, true);
            table.row("Frames a second, still", whole(still), "0", still == 0);
        }
    }

    private ProfiledPhone openScene(String setting) {
        ProfiledPhone phone = phone(Chromium.BROWSER, setting);
        phone.page.addInitScript(Draws.COUNT);
        phone.startRun();
        phone.page.waitForFunction("() => drawn.frames > 0");
        phone.slowCpu();
        return phone;
    }

    private static double frameRate(ProfiledPhone phone, boolean pulsing) {
        return ((Number) phone.page.evaluate(FRAME_RATE, pulsing)).doubleValue();
    }

    private void memory() {
        List<Integer> moves = new ArrayList<>();
        List<Integer> heap = new ArrayList<>();
        List<Integer> nodes = new ArrayList<>();
        // Machine code counts as heap, and grows for thousands of moves as functions get hot. It would hide a leak.
        try (Browser interpreter = Chromium.launch("--js-flags=--jitless");
                ProfiledPhone phone = phone(interpreter, "off")) {
            phone.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
            phone.startRun();
            for (int goal = MOVES_A_SAMPLE; goal <= MOVES_A_SAMPLE + MOVES; goal += MOVES_A_SAMPLE) {
                moves.add((Integer) phone.page.evaluate(PLAY, goal));
                // The last moves' elements are freed late, and their number would hide a slow leak.
                for (int round = 0; round < 2; round++) {
                    phone.page.waitForTimeout(1500);
                    phone.send("HeapProfiler.collectGarbage", Map.of());
                }
                heap.add(phone.send("Runtime.getHeapUsage", Map.of())
                                .get("usedSize")
                                .getAsInt()
                        / 1000);
                nodes.add(phone.send("Memory.getDOMCounters", Map.of())
                        .get("nodes")
                        .getAsInt());
            }
        }
        flat("Heap in KB after moves " + moves, heap, 2);
        flat("DOM nodes at those points", nodes, 10);
    }

    private void flat(String measure, List<Integer> samples, int percent) {
        boolean flat = samples.get(samples.size() - 1) * 100 <= samples.get(0) * (100 + percent);
        table.row(measure, samples.toString(), "flat: within " + percent + "%", flat);
    }

    private static String whole(double value) {
        return String.valueOf(Math.round(value));
    }
}
