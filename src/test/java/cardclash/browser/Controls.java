package cardclash.browser;

import cardclash.store.ModeName;
import java.util.Arrays;
import java.util.List;

/** What the benchmark and the engine check know of a mode: only what docs/developers/page.md promises. */
final class Controls {
    /** An expression for the controls that can make a move now. */
    static final String USABLE = """
            [...([...document.querySelectorAll('dialog')].pop() || document).querySelectorAll('[data-action]')]
              .filter(e => !e.matches(':disabled,[aria-disabled=true]') && e.getClientRects().length
                && getComputedStyle(e).visibility === 'visible')""";

    static final String SETTLED = "document.body && !document.body.hasAttribute('data-busy')";

    private Controls() {}

    /** The modes that a command line names, or all of them. */
    static List<ModeName> modes(String[] ids) {
        return ids.length == 0
                ? ModeName.ALL
                : Arrays.stream(ids).map(Controls::mode).toList();
    }

    private static ModeName mode(String id) {
        return ModeName.ALL.stream()
                .filter(mode -> mode.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No mode is called " + id + ". Choose from "
                        + ModeName.ALL.stream().map(ModeName::id).toList()));
    }
}
