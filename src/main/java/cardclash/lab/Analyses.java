package cardclash.lab;

import cardclash.lab.analysis.ClustersAnalysis;
import cardclash.lab.analysis.InverseAnalysis;
import cardclash.lab.analysis.PairsAnalysis;
import cardclash.lab.analysis.PriorityAnalysis;
import cardclash.lab.analysis.ShareAnalysis;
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
        add(
                "priority",
                "Which cards are good in any deck?",
                "--mode forge --html cards.html",
                new PriorityAnalysis(),
                3);
        add(
                "inverse",
                "Which cards hurt, and is one bugged?",
                "--mode auto",
                new InverseAnalysis(),
                4,
                "suspects=16 How many of the worst items to test against an effectless one");
        String copies = "copies=2 Copies of each card in a test deck";
        String confirm = "confirm=30 How many of the best and of the worst pairs to test in full";
        add(
                "pairs",
                "Which two cards need each other?",
                "--mode forge --html pairs.html",
                new PairsAnalysis(),
                9,
                copies,
                confirm);
        add(
                "share",
                "How many copies does a deck want?",
                "--mode classic --curves 10",
                new ShareAnalysis(),
                9,
                "curves=3 How many whole curves to print, greatest gain first");
        add(
                "clusters",
                "Which archetypes exist, ignoring tags?",
                "--mode auto",
                new ClustersAnalysis(),
                6,
                copies,
                confirm,
                "merge=10 Mean synergy above which two groups merge, in hundredths");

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
