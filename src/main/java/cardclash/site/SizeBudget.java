package cardclash.site;

import cardclash.store.ModeName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Limits what a first visit downloads before Start Run is usable, and what each further mode adds when it is opened. */
public final class SizeBudget {
    private static final int FIRST_LOAD_LIMIT = 110_000;
    private static final int FURTHER_MODE_LIMIT = 180_000;

    private SizeBudget() {}

    /** In gzipped bytes. */
    public static int limitOf(String mode) {
        return mode.equals(ModeName.frontDoor().id()) ? FIRST_LOAD_LIMIT : FURTHER_MODE_LIMIT;
    }

    /** Returns a line of figures for each mode, or throws with them if any mode is over the limit. */
    static String check(Dist dist) throws IOException {
        Map<String, String> names = dist.hashedNames();
        List<String> lines = new ArrayList<>();
        boolean over = false;
        for (String script : names.keySet()) {
            String mode = script.substring(0, script.lastIndexOf('.'));
            // As in the loader, a mode is a script with a stylesheet.
            if (!script.endsWith(".js") || !names.containsKey(mode + ".css")) continue;
            List<String> parts = new ArrayList<>();
            int total = 0;
            for (String name : List.of("index.html", mode + ".css", script)) {
                int size = StaticFiles.gzip(dist.content(names.getOrDefault(name, name))).length;
                parts.add(String.format(Locale.ROOT, "%s %,d", name, size));
                total += size;
            }
            int limit = limitOf(mode);
            over |= total > limit;
            lines.add(String.format(
                    Locale.ROOT, "%s: %,d of %,d gzipped bytes (%s)", mode, total, limit, String.join(", ", parts)));
        }
        String figures = String.join("\n", lines);
        if (over) throw new IllegalStateException("The first load is over its budget.\n" + figures);
        return figures;
    }
}
