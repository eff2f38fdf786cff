package cardclash.bots.judge;

import cardclash.core.data.Text;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.HashMap;
import java.util.Map;

/** What the built-in items are worth, as a text with a line for each: its key, then hundredths of a point. */
public final class Yardstick {
    private Yardstick() {}

    public static String line(Item item, double worth) {
        return item.key() + " " + (int) Math.round(100 * worth);
    }

    /** That of the book's edition, or else of the latest before it. */
    static Map<String, Double> shipped(StudyBook<?> book) {

        Map<String, Double> worths = new HashMap<>();
        for (String line : Text.split(book.mode().ruleset().packs().learned(book.yardsticks()), '\n')) {
            int space = line.lastIndexOf(' ');
            if (space > 0) {
                worths.put(line.substring(0, space), Integer.parseInt(line.substring(space + 1)) / 100.0);
            }
        }
        return worths;
    }
}
