package cardclash.browser.gallery;

import cardclash.browser.Resources;
import cardclash.browser.Tab;
import java.util.List;

/** The checks of audit.js, on what a tab of any mode shows now. Each gives its faults in words. */
public final class Audit {
    private static final String SCRIPT = Resources.text("gallery/audit.js");

    private Audit() {}

    /** Controls and text that are covered, clipped, out of reach or too small, and any sideways scroll. */
    public static List<String> layout(Tab tab) {
        return run(tab, "audit.layout()", null);
    }

    /** Every match of each selector must be whole on screen with no scrolling. */
    static List<String> inSight(Tab tab, List<String> selectors) {
        return run(tab, "audit.inSight(argument)", selectors);
    }

    /** Text that {@code enlarge} leaves as small as it was. */
    static List<String> growth(Tab tab, Runnable enlarge) {
        run(tab, "(audit.noteTextSizes(), [])", null);
        enlarge.run();
        return run(tab, "audit.growth()", null);
    }

    /** HP bars and marks on chosen things that forced colours leave undrawn. */
    static List<String> forcedColours(Tab tab) {
        return run(tab, "audit.forcedColours()", null);
    }

    private static List<String> run(Tab tab, String check, Object argument) {
        return tab.list(
                "async argument => { await document.fonts.ready;\n" + SCRIPT + "return " + check + "; }", argument);
    }
}
