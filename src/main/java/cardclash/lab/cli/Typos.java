package cardclash.lab.cli;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Words the complaint about a mistyped name. */
final class Typos {
    private static final int MOST_LISTED = 20;

    private Typos() {}

    static String unknown(String what, String typed, Collection<String> valid) {
        String lower = typed.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(valid, Comparator.comparingInt(name -> editDistance(lower, name)));
        String choices = valid.size() > MOST_LISTED ? "" : " Choose from: " + String.join(", ", valid) + ".";
        return "Unknown %s \"%s\". Did you mean \"%s\"?%s".formatted(what, typed, nearest, choices);
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] next = new int[row.length];
            next[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replace = row[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                next[j + 1] = Math.min(replace, Math.min(row[j + 1], next[j]) + 1);
            }
            row = next;
        }
        return row[to.length()];
    }
}
