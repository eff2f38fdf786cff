package cardclash.core.data;

import java.util.List;

/** Suggests what a mistyped word was meant to be. */
public final class Spelling {
    private static final int MAX_LENGTH = 60;

    private Spelling() {}

    /** " Did you mean …?" with the nearest option, or the empty string if none is near. */
    public static String hint(String typed, List<String> options) {
        String nearest = "";
        int least = typed.length() > MAX_LENGTH ? 0 : Math.max(2, typed.length() / 3 + 2);
        for (String option : options) {
            int distance = Math.abs(option.length() - typed.length()) < least ? distance(typed, option) : least;
            if (distance < least) {
                nearest = option;
                least = distance;
            }
        }
        return nearest.isEmpty() ? "" : " Did you mean \"" + nearest + "\"?";
    }

    /** The fewest letters to add, drop, change or swap with a neighbour. */
    public static int distance(String a, String b) {
        int[] older = {};
        int[] above = {};
        for (int i = 0; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                row[j] = row[j - 1] + 1;
                if (i > 0) {
                    int changed = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    row[j] = Math.min(changed, Math.min(row[j], above[j] + 1));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = above;
            above = row;
        }
        return above[b.length()];
    }
}
