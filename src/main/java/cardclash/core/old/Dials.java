package cardclash.core.old;

import java.util.LinkedHashMap;
import java.util.Map;

/** One pass over a mode's content, which names each number and swaps in those that were set. */
public final class Dials {
    /** The most that a number may be set to, so that no rule overflows. */
    public static final int MOST = 999;

    private final Map<String, Integer> changes;
    final Map<String, Integer> values = new LinkedHashMap<>();

    Dials(Map<String, Integer> changes) {
        this.changes = changes;
    }

    public int number(String id, String name, int value, int least) {
        return number(id, name, value, least, MOST);
    }

    /** The value to use. An id's second number of the same name is "name2", and so on. */
    public int number(String id, String name, int value, int least, int most) {
        String field = id + "." + name;
        for (int n = 2; values.containsKey(field); n++) {
            field = id + "." + name + n;
        }
        int chosen = changes.getOrDefault(field, value);
        int top = Math.max(most, value);
        if (chosen < least || chosen > top) {
            throw new IllegalArgumentException(
                    field + " must be from " + least + " to " + top + ", not " + chosen + ".");
        }
        values.put(field, chosen);
        return chosen;
    }

    /** "HIT_BONUS" and "hit-bonus" are both "hitBonus". */
    public static String camelCase(String words) {
        StringBuilder name = new StringBuilder();
        boolean wordBegins = false;
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (Character.isLetterOrDigit(c)) {
                name.append(wordBegins ? Character.toUpperCase(c) : Character.toLowerCase(c));
            }
            wordBegins = !Character.isLetterOrDigit(c);
        }
        return name.toString();
    }
}
