package cardclash.browser.gallery;

import cardclash.browser.Tab;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ForcedColors;
import java.util.Map;
import java.util.function.Function;

/** Gives a tab one view after another. It sends only what changes, since each command lays the page out again. */
final class Emulator {
    private static final int FONT_PIXELS = 16;

    private final Tab tab;
    private View last;

    Emulator(Tab tab) {
        this.tab = tab;
    }

    /** The window keeps its size, so a tab with a small one has little to paint. */
    void show(View view) {
        if (changes(view, View::isTouch)) {
            tab.pointer.send("Emulation.setTouchEmulationEnabled", Map.of("enabled", view.isTouch()));
        }
        if (changes(view, View::width) || changes(view, View::height)) {
            tab.pointer.send(
                    "Emulation.setDeviceMetricsOverride",
                    Map.ofEntries(
                            Map.entry("width", view.width()),
                            Map.entry("height", view.height()),
                            Map.entry("deviceScaleFactor", 1),
                            Map.entry("mobile", false),
                            Map.entry("dontSetVisibleSize", true)));
        }
        if (changes(view, View::forcedColours)) {
            ForcedColors colours = view.forcedColours() ? ForcedColors.ACTIVE : ForcedColors.NONE;
            tab.page.emulateMedia(new Page.EmulateMediaOptions().setForcedColors(colours));
        }
        if (changes(view, View::doubledText)) {
            int pixels = view.doubledText() ? 2 * FONT_PIXELS : FONT_PIXELS;
            tab.pointer.send("Page.setFontSizes", Map.of("fontSizes", Map.of("standard", pixels)));
        }
        last = view;
    }

    private boolean changes(View view, Function<View, Object> part) {
        return last == null || !part.apply(last).equals(part.apply(view));
    }
}
