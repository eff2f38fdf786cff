package cardclash.browser;

import com.deque.html.axecore.playwright.AxeBuilder;
import java.util.List;
import java.util.stream.Stream;

/** Audits what a tab of any mode shows now. */
public final class Accessibility {
    private static final String AXE = """
            async () => (await axe.run({resultTypes: ['violations']})).violations
              .filter(v => ['serious', 'critical'].includes(v.impact))
              .flatMap(v => v.nodes.map(node => v.id + ' at ' + node.target + ': ' + node.failureSummary))""";
    private static final String SMALL_TARGETS = """
            () => [...([...document.querySelectorAll('dialog')].pop() || document).querySelectorAll('button,a[href],input,select,summary,[tabindex="0"]')]
              .filter(e => e.checkVisibility())
              .map(e => e.closest('label') || e)
              .filter(e => e.offsetWidth < 44 || e.offsetHeight < 44)
              .map(e => `${e.ariaLabel || e.textContent || e.outerHTML} is ${e.offsetWidth}x${e.offsetHeight}`)""";

    private Accessibility() {}

    /** What axe-core finds serious or critical, and each control under 44 px, with the screen's name in front. */
    public static List<String> faults(Tab tab, String screen) {
        tab.loaded();
        // AxeBuilder.analyze would load the library anew, and open a second page, for every screen.
        if (!tab.is("window.axe")) {
            tab.page.evaluate(AxeBuilder.getAxeScript());
        }
        return Stream.of(AXE, SMALL_TARGETS)
                .flatMap(check -> tab.list(check, null).stream())
                .map(fault -> screen + ": " + fault)
                .toList();
    }
}
