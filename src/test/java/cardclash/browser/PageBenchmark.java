package cardclash.browser;

import cardclash.Books;
import cardclash.bots.Bot;
import cardclash.bots.coach.Hint;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.site.SizeBudget;
import cardclash.store.ModeName;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Measures the built site on a slow phone's profile. docs/developers/performance.md gives the method. */
public final class PageBenchmark {
    private static final int LOADS = 15;
    private static final int TAPS = 24;
    /** The median of one visit's taps moves by a step or two of Event Timing from one visit to the next. */
    private static final int TAP_VISITS = 3;
    /** A hurried tap lands among the last move's flourishes, and a rested one after them. */
    private static final int HURRIED_MILLIS = 600;

    private static final int RESTED_MILLIS = 1800;
    private static final int HINTS = 12;
    private static final int MOVES = 2000;
    private static final int MOVES_A_SAMPLE = 500;

    private static final String WATCH_START = """
            new MutationObserver((changes, observer) => {
              if (!document.querySelector('[data-testid=start]')) return;
              observer.disconnect();
              requestAnimationFrame(() => setTimeout(() => {
                window.usable = {painted: performance.now()};
                console.log('usable');
              }));
            }).observe(document, {childList: true, subtree: true})""";
    private static final String BYTES = """
            [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
              .filter(e => e.startTime <= usable.painted).reduce((sum, e) => sum + e.transferSize, 0)""";
    private static final String FILES = """
            performance.getEntriesByType('resource').filter(e => e.startTime <= usable.painted)
              .map(e => e.name.split('/').pop() + ' ' + (e.transferSize / 1000).toFixed(1)).join(', ')""";
    private static final String WATCH_TAPS = """
            () => { window.slowest = 0; window.clicks = 0; let down;
              addEventListener('pointerdown', e => down = e.timeStamp, true);
              addEventListener('click', () => requestAnimationFrame(() => setTimeout(() => {
                window.result = performance.now() - down; clicks++; })), true);
              new PerformanceObserver(list => list.getEntries().filter(e => e.interactionId)
                .forEach(e => slowest = Math.max(slowest, e.duration))).observe({type: 'event', durationThreshold: 16}); }""";
    /** Event Timing reports nothing under 16 ms, so that is what an unreported tap counts as. */
    private static final String AIM = """
            turn => { const usable = %s, cards = usable.filter(e => e.matches('[data-testid=card][data-action=play]'));
              const pool = cards.length ? cards : usable, e = pool[turn %% pool.length];
              e.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
              const r = e.getBoundingClientRect();
              slowest = 16;
              return [r.x + r.width / 2 | 0, r.y + r.height / 2 | 0, cards.length]; }""".formatted(Controls.USABLE);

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
    private boolean missed;
    private String files = "";

    private PageBenchmark(ModeName mode) {
        this.mode = mode;
    }

    public static void main(String[] args) {
        int status = 0;
        try {
            for (ModeName mode : Controls.modes(args)) {
                if (!new PageBenchmark(mode).meetsTargets()) status = 1;
            }
        } catch (RuntimeException e) {
            System.err.println(e.getMessage());
            status = 2;
        }
        System.exit(status);
    }

    private boolean meetsTargets() {
        System.out.printf(
                "%n%s, Chromium %s%n%n| Measure | Result | Target | Met |%n|---|---|---|---|%n",
                mode.name(), Chromium.BROWSER.version());
        StolenTime stolen = new StolenTime();
        loads();
        taps("at rest", RESTED_MILLIS);
        taps("in a hurry", HURRIED_MILLIS);
        hints();
        backdrop();
        memory();
        System.out.printf("%nFetched by Start Run, in KB: %s%n", files);
        var system = ManagementFactory.getOperatingSystemMXBean();
        System.out.printf(
                Locale.ROOT,
                "%nLoad average %.1f on %d cores; CPU time stolen by the host: %s%n",
                system.getSystemLoadAverage(),
                system.getAvailableProcessors(),
                stolen.share());
        return !missed;
    }

    private void loads() {
        List<Double> bytes = new ArrayList<>();
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < LOADS; i++) {
            try (ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, mode)) {
                phone.page.addInitScript(WATCH_START);
                phone.slowNetwork();
                phone.slowCpu();
                phone.openUntouchedUntil("usable");
                millis.add(phone.number("usable.painted"));
                // The font and pictures that were asked for by then count too, so they must arrive first.
                phone.page.waitForFunction("() => document.fonts.status === 'loaded'");
                phone.page.waitForFunction("() => [...document.images].every(image => image.complete)");
                bytes.add(phone.number(BYTES) / 1000);
                files = (String) phone.page.evaluate(FILES);
            }
        }
        atMost("Bytes before Start Run is usable", bytes, SizeBudget.limitOf(mode.id()) / 1000, "KB");
        atMost("Time to that point", millis, 1200, "ms");
    }

    private record Tap(boolean onCard, double toPaint, double toResult) {}

    private void taps(String pace, int apartMillis) {
        List<Tap> taps = new ArrayList<>();
        for (int visit = 0; visit < TAP_VISITS; visit++) {
            taps.addAll(tapsOfAVisit(apartMillis));
        }
        boolean hasCards = taps.stream().anyMatch(Tap::onCard);
        List<Double> paints = taps.stream()
                .filter(tap -> tap.onCard() == hasCards)
                .map(Tap::toPaint)
                .toList();
        List<Double> results = taps.stream().map(Tap::toResult).toList();
        atMost("Tap on a " + (hasCards ? "card" : "control") + " to next paint, " + pace, paints, 50, "ms");
        row("Any tap to the frame that draws its result, " + pace, summary(results, "ms"), "none", true);
    }

    private List<Tap> tapsOfAVisit(int apartMillis) {
        List<Tap> taps = new ArrayList<>();
        try (ProfiledPhone phone = new ProfiledPhone(mode, "off")) {
            phone.startRun();
            phone.page.evaluate(WATCH_TAPS);
            phone.slowCpu();
            for (int tap = 0; tap < TAPS; tap++) {
                phone.settle();
                List<?> aim = (List<?>) phone.page.evaluate(AIM, tap);
                phone.page.touchscreen().tap((Integer) aim.get(0), (Integer) aim.get(1));
                phone.page.waitForTimeout(apartMillis);
                phone.page.waitForFunction("count => clicks === count", tap + 1);
                taps.add(new Tap((Integer) aim.get(2) > 0, phone.number("slowest"), phone.number("result")));
            }
        }
        return taps;
    }

    /** At states all through a run that the search bot plays, since late battles are the slow ones. */
    private void hints() {
        List<Double> answers = new ArrayList<>();
        List<Double> stalls = new ArrayList<>();
        try (ProfiledPhone phone = new ProfiledPhone(mode, "off")) {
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
        atMost("Hint, from the tap to the answer", answers, 500, "ms");
        // One freeze is one too many, so the worst gap is judged.
        row(
                "Longest gap between frames meanwhile",
                summary(stalls, "ms"),
                "all 200 ms",
                Collections.max(stalls) <= 200);
    }

    private static <G extends Game<G>> List<G> decisions(StudyBook<G> book) {
        List<G> all = new ArrayList<>();
        G game = book.start(1, 0);
        for (Bot<G> bot = Bots.search(book, 1); !game.over() && !game.won(); game = game.after(bot.choose(game))) {
            if (new Hint<>(book, game).isAdvice()) {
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
            row("Backdrop draw calls a frame", whole(calls), "at most 5", calls <= 5);
            row("Backdrop pixel ratio on a 3x screen", String.format(Locale.ROOT, "%.1f", ratio), "capped", ratio < 3);
            row(
                    "Frames a second, idle / pulsing",
                    whole(idle) + " / " + whole(pulsing),
                    "a quarter fewer while idle",
                    idle < pulsing * 0.75);
            row("Frames a second, hidden", whole(hidden), "0", hidden == 0);
        }
        try (ProfiledPhone phone = openScene("still")) {
            double still = frameRate(phone, true);
            row("Frames a second, still", whole(still), "0", still == 0);
        }
    }

    private ProfiledPhone openScene(String setting) {
        ProfiledPhone phone = new ProfiledPhone(mode, setting);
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
                ProfiledPhone phone = new ProfiledPhone(interpreter, mode, "off")) {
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
        row(measure, samples.toString(), "flat: within " + percent + "%", flat);
    }

    private void atMost(String measure, List<Double> samples, int target, String unit) {
        row(measure, summary(samples, unit), target + " " + unit, median(samples) <= target);
    }

    private static double median(List<Double> samples) {
        return samples.stream().sorted().toList().get(samples.size() / 2);
    }

    private static String summary(List<Double> samples, String unit) {
        String spread = whole(Collections.min(samples)) + " to " + whole(Collections.max(samples));
        return whole(median(samples)) + " " + unit + " (" + spread + ", n = " + samples.size() + ")";
    }

    private void row(String measure, String result, String target, boolean met) {
        missed |= !met;
        System.out.println("| " + String.join(" | ", measure, result, target, met ? "yes" : "NO") + " |");
    }

    private static String whole(double value) {
        return String.valueOf(Math.round(value));
    }
}
