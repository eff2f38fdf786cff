package cardclash.lab;

import cardclash.lab.analysis.AblateAnalysis;
import cardclash.lab.analysis.AdaptiveAnalysis;
import cardclash.lab.analysis.ClustersAnalysis;
import cardclash.lab.analysis.DraftAnalysis;
import cardclash.lab.analysis.HealthAnalysis;
import cardclash.lab.analysis.HeatmapAnalysis;
import cardclash.lab.analysis.InverseAnalysis;
import cardclash.lab.analysis.LookaheadAnalysis;
import cardclash.lab.analysis.PairsAnalysis;
import cardclash.lab.analysis.PredictAnalysis;
import cardclash.lab.analysis.PriorityAnalysis;
import cardclash.lab.analysis.ShareAnalysis;
import cardclash.lab.analysis.StrategiesAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The analyses that the command line offers. */
final class Analyses {
    /**
     * @param example arguments to show after the name in the help
     * @param weight its cost in runs of the priority bot for each of {@code --games}, which sets its default size
     * @param options each "copies=2 Help text" for a number with its default, or "worst Help text" for a flag
     */
    record Entry(String name, String summary, String example, Analysis analysis, double weight, List<String> options) {
        /** Whether it only plays the chosen bot and counts. Such a result is timed, so it is never cached. */
        boolean streams() {
            return analysis instanceof SimulateAnalysis;
        }

        boolean needsList() {
            return !streams() && !(analysis instanceof ShareAnalysis) && !(analysis instanceof ClustersAnalysis);
        }

        /** Whether battle tests are its main work, and so get most of its time. */
        boolean testsBattles() {
            return analysis instanceof PairsAnalysis
                    || analysis instanceof ShareAnalysis
                    || analysis instanceof ClustersAnalysis;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    private Analyses() {
        add(
                "simulate",
                "How hard is the game? Plays whole runs with one bot.",
                "--mode forge --bot random --games 2000",
                new SimulateAnalysis(),
                1);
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
        String clusters = "clusters Take the groups that the clusters analysis finds as strategies, not the tags.";
        add(
                "strategies",
                "How strong is each archetype?",
                "--mode auto",
                new StrategiesAnalysis(),
                24,
                clusters,
                "assembled=3 Items that count as having assembled a strategy.");
        add(
                "heatmap",
                "Which archetypes combine?",
                "--mode forge --html heatmap.html",
                new HeatmapAnalysis(),
                50,
                clusters);
        add(
                "adaptive",
                "What does a flexible drafter end up playing?",
                "--mode auto",
                new AdaptiveAnalysis(),
                55,
                clusters);

        // Models.
        String units = "units=32 Units in each hidden layer of a net";
        String[] search = {
            "runs=0 Runs that the lookahead drafter plays; 0 means one for each 100 of --games",
            "drafts=2 Picks that it searches, the present one included",
            "draws=8 Offers drawn for each later pick",
            "finalists=3 Options that go on to simulated runs",
            "rollouts=32 Simulated runs for each finalist; down to 8 under 1600 games",
            "worst Expect the worst of the offers drawn, not their mean"
        };
        add("ablate", "Which knowledge matters?", "--mode forge", new AblateAnalysis(), 6, units);
        add(
                "predict",
                "Can a deck's win rate be told from its list?",
                "--mode classic --shuffle",
                new PredictAnalysis(),
                6,
                units,
                "shuffle Shuffle wins and losses first, as a control");
        add(
                "draft",
                "How much does skill pay?",
                "--mode forge --html ladder.html",
                new DraftAnalysis(),
                60,
                Stream.concat(Stream.of(units), Stream.of(search)).toArray(String[]::new));
        add(
                "lookahead",
                "What is the best play we can find?",
                "--mode classic --worst",
                new LookaheadAnalysis(),
                25,
                search);

        // The whole game.
        add(
                "health",
                "Is the game in good shape? Exits with 1 if a check fails.",
                "--mode auto --html health.html",
                new HealthAnalysis(),
                80);
    }

    static List<Entry> all() {
        return new Analyses().entries;
    }

    void add(String name, String summary, String example, Analysis analysis, double weight, String... options) {
        entries.add(new Entry(name, summary, example, analysis, weight, List.of(options)));
    }
}
