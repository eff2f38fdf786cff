package cardclash.lab;

import java.util.ArrayList;
import java.util.List;

/** The analyses that the command line offers. */
final class Analyses {
    /**
     * @param example arguments to show after the name in the help
     * @param weight its cost in greedy runs for each of {@code --games}, which sets its default size
     * @param options each "copies=2 Help text" for a number with its default, or "worst Help text" for a flag
     */
    record Entry(String name, String summary, String example, Analysis analysis, double weight, List<String> options) {}

    private final List<Entry> entries = new ArrayList<>();

    private Analyses() {
        // Cards.

        // Strategies.

        // Models.

        // The whole game.
    }

    static List<Entry> all() {
        return new Analyses().entries;
    }

    void add(String name, String summary, String example, Analysis analysis, double weight, String... options) {
        entries.add(new Entry(name, summary, example, analysis, weight, List.of(options)));
    }
}
