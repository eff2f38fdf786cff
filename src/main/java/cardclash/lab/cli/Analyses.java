package cardclash.lab.cli;

import static cardclash.lab.cli.AnalysisOption.flag;
import static cardclash.lab.cli.AnalysisOption.number;

import cardclash.bots.judge.Workbench;
import cardclash.lab.analysis.AblateAnalysis;
import cardclash.lab.analysis.AdaptiveAnalysis;
import cardclash.lab.analysis.Analysis;
import cardclash.lab.analysis.ClustersAnalysis;
import cardclash.lab.analysis.DraftAnalysis;
import cardclash.lab.analysis.GroupsAnalysis;
import cardclash.lab.analysis.HealthAnalysis;
import cardclash.lab.analysis.HeatmapAnalysis;
import cardclash.lab.analysis.ImproveAnalysis;
import cardclash.lab.analysis.InverseAnalysis;
import cardclash.lab.analysis.LookaheadAnalysis;
import cardclash.lab.analysis.Overview;
import cardclash.lab.analysis.PairsAnalysis;
import cardclash.lab.analysis.PredictAnalysis;
import cardclash.lab.analysis.PriorityAnalysis;
import cardclash.lab.analysis.ShareAnalysis;
import cardclash.lab.analysis.SimulateAnalysis;
import cardclash.lab.analysis.StrategiesAnalysis;
import cardclash.lab.analysis.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The analyses that the command line offers. */
final class Analyses {
    /** What an analysis spends its time on. */
    enum Work {
        /** It only plays the chosen bot and counts. Such a result is timed, so it is never cached. */
        COUNTING,
        /** Runs, once a priority list is fitted. */
        RUNS,
        BATTLES,
        BATTLES_AND_RUNS
    }

    /**
     * @param example arguments to show after the name in the help
     * @param weight its cost in runs of the priority bot for each of {@code --games}, which sets its default size
     */
    record Entry(
            String name,
            String summary,
            String example,
            Function<Brief, Analysis> analysis,
            Work work,
            double weight,
            List<AnalysisOption> options) {
        boolean streams() {
            return work == Work.COUNTING;
        }

        boolean needsList() {
            return work == Work.RUNS || work == Work.BATTLES_AND_RUNS;
        }

        boolean testsBattles() {
            return work == Work.BATTLES || work == Work.BATTLES_AND_RUNS;
        }
    }

    /** What an analysis may need besides its study. {@code group} holds the card ids of {@code --group}. */
    record Brief(Targets targets, Workbench<?> bench, List<String> group) {}

    static final String REPORT = "report";
    static final String SHARE = "share";

    private final List<Entry> entries = new ArrayList<>();

    private Analyses() {
        // The whole game.
        add(
                REPORT,
                "What should change? One page of five findings, with cards and replays.",
                "--mode auto --html auto.html",
                brief -> new Overview(brief.bench()),
                Work.RUNS,
                50);
        add(
                "health",
                "Is the game in good shape? Exits with 1 if a check fails.",
                "--mode auto --html health.html",
                brief -> new HealthAnalysis(brief.targets(), brief.bench()),
                Work.RUNS,
                80);
        add(
                "simulate",
                "How hard is the game? Plays whole runs with one bot.",
                "--mode forge --bot random --games 2000",
                brief -> new SimulateAnalysis(),
                Work.COUNTING,
                1);
        // Cards.
        add(
                "priority",
                "Which cards are good in any deck?",
                "--mode forge --html cards.html",
                brief -> new PriorityAnalysis(),
                Work.RUNS,
                4);
        add(
                "improve",
                "Does any swap make the priority list better?",
                "--mode classic",
                brief -> new ImproveAnalysis(),
                Work.RUNS,
                30,
                number("passes", 10, "The most passes over the list"));
        add(
                "inverse",
                "Which cards hurt, and is one bugged?",
                "--mode auto",
                brief -> new InverseAnalysis(),
                Work.RUNS,
                4,
                number("suspects", 16, "How many of the worst items to test against an effectless one"));
        AnalysisOption copies = number("copies", 2, "Copies of each card in a test deck");
        AnalysisOption confirm = number("confirm", 30, "How many of the best and of the worst pairs to test in full");
        add(
                "pairs",
                "Which two cards need each other?",
                "--mode forge --html pairs.html",
                brief -> new PairsAnalysis(),
                Work.BATTLES_AND_RUNS,
                9,
                copies,
                confirm);
        add(
                "groups",
                "Which three or more cards win together?",
                "--mode classic --size 4",
                brief -> new GroupsAnalysis(),
                Work.BATTLES_AND_RUNS,
                9,
                number("size", 3, "Cards in a group"),
                number("beam", 8, "Groups of each size that are kept"));
        add(
                SHARE,
                "How many copies does a deck want?",
                "--mode classic --curves 10",
                brief -> new ShareAnalysis(brief.group()),
                Work.BATTLES,
                9,
                number("curves", 3, "How many whole curves to print, greatest gain first"));
        add(
                "clusters",
                "Which archetypes exist, ignoring tags?",
                "--mode auto",
                brief -> new ClustersAnalysis(),
                Work.BATTLES,
                6,
                copies,
                confirm,
                number("merge", 10, "Mean synergy above which two groups merge, in hundredths"));

        // Strategies.
        AnalysisOption clusters =
                flag("clusters", "Take the groups that the clusters analysis finds as strategies, not the tags");
        add(
                "strategies",
                "How strong is each archetype?",
                "--mode auto",
                brief -> new StrategiesAnalysis(),
                Work.RUNS,
                24,
                clusters,
                number("assembled", 3, "Items that count as having assembled a strategy"));
        add(
                "heatmap",
                "Which archetypes combine?",
                "--mode forge --html heatmap.html",
                brief -> new HeatmapAnalysis(),
                Work.RUNS,
                50,
                clusters);
        add(
                "adaptive",
                "What does a flexible drafter end up playing?",
                "--mode auto",
                brief -> new AdaptiveAnalysis(),
                Work.RUNS,
                55,
                clusters);

        // Models.
        AnalysisOption units = number("units", 32, "Units in each hidden layer of a net");
        AnalysisOption[] search = {
            number("runs", 0, "Runs that the lookahead drafter plays; 0 means one for each 100 of --games"),
            number("drafts", 2, "Picks that it searches, the present one included"),
            number("draws", 8, "Offers drawn for each later pick"),
            number("finalists", 3, "Options that go on to simulated runs"),
            number("rollouts", 32, "Simulated runs for each finalist; down to 8 under 1600 games"),
            flag("worst", "Expect the worst of the offers drawn, not their mean")
        };
        add("ablate", "Which knowledge matters?", "--mode forge", brief -> new AblateAnalysis(), Work.RUNS, 6, units);
        add(
                "predict",
                "Can a deck's win rate be told from its list?",
                "--mode classic --shuffle",
                brief -> new PredictAnalysis(),
                Work.RUNS,
                6,
                units,
                flag("shuffle", "Shuffle wins and losses first, as a control"));
        add(
                "draft",
                "How much does skill pay?",
                "--mode forge --html ladder.html",
                brief -> new DraftAnalysis(),
                Work.RUNS,
                60,
                Stream.concat(Stream.of(units), Stream.of(search)).toArray(AnalysisOption[]::new));
        add(
                "lookahead",
                "What is the best play we can find?",
                "--mode classic --worst",
                brief -> new LookaheadAnalysis(),
                Work.RUNS,
                25,
                search);
    }

    static List<Entry> all() {
        return new Analyses().entries;
    }

    private void add(
            String name,
            String summary,
            String example,
            Function<Brief, Analysis> analysis,
            Work work,
            double weight,
            AnalysisOption... options) {
        entries.add(new Entry(name, summary, example, analysis, work, weight, List.of(options)));
    }
}
