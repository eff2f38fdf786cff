package cardclash.browser.gallery;

import cardclash.browser.Chromium;
import com.microsoft.playwright.Browser;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/** Audits scenes in two browsers at once, since one walk keeps only one core busy. */
final class Survey {
    /** Fewer scenes than this are done before a second browser has started. */
    private static final int WORTH_SHARING = 5;

    private Survey() {}

    /** {@code report} is given each scene's name and faults, in no fixed order and from either thread. */
    static void of(List<String> names, List<View> views, BiConsumer<String, List<String>> report) {
        Queue<String> left = new ConcurrentLinkedQueue<>(names);
        // Playwright serves one thread, so the second has a browser of its own.
        CompletableFuture<Void> second = CompletableFuture.runAsync(() -> {
            if (names.size() < WORTH_SHARING) return;
            try (Browser browser = Chromium.launch()) {
                walk(browser, left, views, report);
            }
        });
        walk(Chromium.BROWSER, left, views, report);
        second.join();
    }

    private static void walk(
            Browser browser, Queue<String> left, List<View> views, BiConsumer<String, List<String>> report) {
        try (Walk walk = new Walk(browser)) {
            for (String name = left.poll(); name != null; name = left.poll()) {
                report.accept(name, walk.faults(Scenes.get(name), views));
            }
        }
    }
}
