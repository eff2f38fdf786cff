package cardclash.browser;

import cardclash.site.SizeBudget;
import cardclash.store.ModeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a first visit and a return visit take before Start Run is usable. */
final class LoadTimes {
    private static final int LOADS = 7;
    private static final String WATCH_START = """
            new MutationObserver((changes, observer) => {
              if (!document.querySelector('[data-testid=start]')) return;
              observer.disconnect();
              requestAnimationFrame(() => setTimeout(() => console.log('usable ' + (window.usable = performance.now()))));
            }).observe(document, {childList: true, subtree: true})""";
    private static final String BYTES = """
            [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
              .filter(e => e.startTime <= usable).reduce((sum, e) => sum + e.transferSize, 0)""";
    private static final String FILES = """
            performance.getEntriesByType('resource').filter(e => e.startTime <= usable)
              .map(e => e.name.split('/').pop() + ' ' + (e.transferSize / 1000).toFixed(1)).join(', ')""";

    private LoadTimes() {}

    private record Load(double millis, double kilobytes, String files) {}

    static void firstVisit(ModeName mode, Builds builds, BenchmarkTable table) {
        List<List<Load>> loads = builds.byTurns(LOADS, site -> firstLoad(mode, site));
        table.compare(
                "Bytes before Start Run is usable",
                Samples.of(loads, Load::kilobytes),
                50,
                SizeBudget.limitOf(mode.id()) / 1000,
                "KB");
        table.compare("Time to that point", Samples.of(loads, Load::millis), 50, 1200, "ms");
        table.note("Fetched by Start Run, in KB: " + loads.get(0).get(0).files());
    }

    private static Load firstLoad(ModeName mode, String site) {
        try (ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, site, mode)) {
            double millis = timeToStart(phone);
            // The font and pictures that were asked for by then count too, so they must arrive first.
            phone.page.waitForFunction("() => document.fonts.status === 'loaded'");
            phone.page.waitForFunction("() => [...document.images].every(image => image.complete)");
            return new Load(millis, phone.number(BYTES) / 1000, (String) phone.page.evaluate(FILES));
        }
    }

    static void returnVisit(ModeName mode, Builds builds, BenchmarkTable table) {
        Map<String, ProfiledPhone> phones = new HashMap<>();
        try {
            List<List<Double>> loads = builds.byTurns(
                    LOADS, site -> comeBack(phones.computeIfAbsent(site, unused -> installed(mode, site))));
            table.compare("A return visit, to that point", Samples.of(loads, millis -> millis), 50, 700, "ms");
        } finally {
            phones.values().forEach(ProfiledPhone::close);
        }
    }

    /** With a saved run, and the game stored by its service worker. */
    private static ProfiledPhone installed(ModeName mode, String site) {
        ProfiledPhone phone = new ProfiledPhone(Chromium.BROWSER, site, mode);
        phone.startRun();
        phone.page.waitForFunction("() => navigator.serviceWorker.controller?.state === 'activated'");
        phone.replaceTab();
        return phone;
    }

    private static double comeBack(ProfiledPhone phone) {
        // After a while away, the worker has to start too.
        phone.send("ServiceWorker.enable", Map.of());
        phone.send("ServiceWorker.stopAllWorkers", Map.of());
        double millis = timeToStart(phone);
        if (phone.number("performance.getEntriesByType('navigation')[0].workerStart") == 0) {
            throw new IllegalStateException("The service worker did not answer the return visit.");
        }
        // An open page would take time from the other build's turn.
        phone.replaceTab();
        return millis;
    }

    private static double timeToStart(ProfiledPhone phone) {
        phone.page.addInitScript(WATCH_START);
        phone.slowNetwork();
        phone.slowCpu();
        return Double.parseDouble(phone.untouchedUntil("usable ", phone::navigate));
    }
}
