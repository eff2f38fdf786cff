package cardclash.browser;

import cardclash.store.ModeName;
import com.microsoft.playwright.TimeoutError;
import java.util.ArrayList;
import java.util.List;

/** The time from a real touch to the frame that shows its move, by benchmark/taps.js. */
final class TapTimes {
    private static final int VISITS = 2;
    private static final int TAPS = 24;
    /** A hurried tap lands among the last move's flourishes, just too late to be a double tap. */
    private static final int HURRIED_MILLIS = 300;

    private static final int RESTED_MILLIS = 1500;
    private static final int RESTS_EVERY = 6;
    private static final String SHOWN = "shown ";
    /** An auto-battle changes the page by itself, which would pass for an answer to the tap. */
    private static final String SKIP_BATTLE =
            "document.querySelector('body[data-phase=battle] [data-action=skip]')?.click()";

    private TapTimes() {}

    static void measure(ModeName mode, Builds builds, BenchmarkTable table) {
        List<Samples> taps = builds.byTurns(VISITS, site -> visit(mode, site)).stream()
                .map(visits -> new Samples(visits.stream().flatMap(List::stream).toList()))
                .toList();
        table.compare("Touch to the frame that shows the move", taps, 50, 70, "ms");
        table.compare("The same, 95th percentile", taps, 95, 200, "ms");
    }

    private static List<Double> visit(ModeName mode, String site) {
        List<Double> millis = new ArrayList<>();
        try (ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, site, mode).withBackdrop("off")) {
            phone.page.addInitScript(Resources.text("benchmark/taps.js"));
            phone.startRun();
            phone.slowCpu();
            for (int turn = 0; turn < TAPS; turn++) {
                phone.page.evaluate(SKIP_BATTLE);
                phone.page.waitForTimeout(turn % RESTS_EVERY == 0 ? RESTED_MILLIS : HURRIED_MILLIS);
                phone.settle();
                millis.add(tap(phone, turn));
            }
        }
        return millis;
    }

    private static double tap(ProfiledPhone phone, int turn) {
        List<?> aim = (List<?>) phone.page.evaluate("turn => taps.aim(" + Controls.USABLE + ", turn)", turn);
        try {
            return Double.parseDouble(phone.untouchedUntil(
                    SHOWN, () -> phone.page.touchscreen().tap((Integer) aim.get(0), (Integer) aim.get(1))));
        } catch (TimeoutError e) {
            throw new IllegalStateException(
                    "Tap " + (turn + 1) + ", on " + aim.get(2) + ", showed no move at " + phone.page.url(), e);
        }
    }
}
