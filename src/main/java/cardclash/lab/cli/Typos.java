package cardclash.lab.cli;

import cardclash.core.data.Spelling;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** Words the complaint about a mistyped name. */
final class Typos {
    private static final int MOST_LISTED = 20;

    private Typos() {}

    static String unknown(String what, String typed, Collection<String> valid) {
        String lower = typed.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(valid, Comparator.comparingInt(name -> Spelling.distance(lower, name)));
        String choices = valid.size() > MOST_LISTED ? "" : " Choose from: " + String.join(", ", valid) + ".";
        return "Unknown %s \"%s\". Did you mean \"%s\"?%s".formatted(what, typed, nearest, choices);
    }
}
