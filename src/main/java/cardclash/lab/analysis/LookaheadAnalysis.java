package cardclash.lab.analysis;

import cardclash.bots.draft.DeckValue;
import cardclash.bots.draft.LookaheadDrafter;
import cardclash.bots.draft.LookaheadDrafter.Budget;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Predictor;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What is the best play that we can find? */
public final class LookaheadAnalysis implements Analysis {
    /** A lookahead run costs hundreds of plain ones, so it plays one for each so many of the study's games. */
    private static final int GAMES_PER_RUN = 100;

    private static final int FEWEST_RUNS = 4;
    private static final int ROLLOUTS = 32;

    /** Held-out runs by the lookahead drafter, and on the same seeds by the heuristic that values its leaves. */
    public record Result(List<Played> games, List<Played> byHeuristic, Estimate simulationsPerDecision) {
        public Estimate gain() {
            return PriorityAnalysis.gain(games, byHeuristic);
        }
    }

    private static Budget budget(Study<?> study, int rollouts) {
        return new Budget(
                Math.max(1, study.option("drafts", 2)),
                study.option("draws", 8),
                Math.max(1, study.option("finalists", 3)),
                Math.max(0, study.option("rollouts", rollouts)),
                study.flag("worst"));
    }

    /** A mode whose runs are slow gets few games by default, and so fewer simulated runs too. */
    private static int affordableRollouts(Study<?> study) {
        return Math.max(8, Math.min(ROLLOUTS, study.games() / 100 * 2));
    }

    /** Search's play with this analysis's drafting. The study fits the model, and the bot plays by the given book. */
    public static <G extends Game<G>> BotMaker<G> bot(Study<G> study, StudyBook<G> book) {
        DeckValue value = Models.heuristic(study.sized(study.option("fit", study.games()), study.cells()))
                .meanChance(book.battles());
        Budget budget = budget(study, ROLLOUTS);
        int resamples = study.option("resamples", Bots.RESAMPLES);
        return (index, seed) -> Bots.search(book, drafter(book, value, budget), seed, resamples);
    }

    /** Its seeds are the first of those on which every other drafter is evaluated. */
    public static <G extends Game<G>> Result measure(Study<G> study) {
        StudyBook<G> book = study.book();
        Predictor heuristic = Models.heuristic(study);
        int asked = study.option("runs", 0);
        int runs = asked > 0 ? asked : Math.max(FEWEST_RUNS, study.games() / GAMES_PER_RUN);
        List<LookaheadDrafter<G>> drafters = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            drafters.add(drafter(book, heuristic.meanChance(book.battles()), budget(study, affordableRollouts(study))));
        }
        List<Played> games =
                study.play("drafter evaluation", runs, (index, seed) -> Bots.drafting(book, drafters.get(index), seed));
        List<Played> byHeuristic =
                PriorityAnalysis.heldOut(study.sized(runs, study.cells()), Models.drafter(book, heuristic));
        return new Result(games, byHeuristic, study.bootstrap("lookahead cost", runs, drawn -> cost(drafters, drawn)));
    }

    private static <G extends Game<G>> double cost(List<LookaheadDrafter<G>> drafters, int[] runs) {
        double simulations = Arrays.stream(runs)
                .mapToLong(run -> drafters.get(run).simulations())
                .sum();
        return simulations
                / Math.max(
                        1,
                        Arrays.stream(runs)
                                .mapToLong(run -> drafters.get(run).decisions())
                                .sum());
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Result result = measure(study);
        Report report = new Report()
                .fact("runs", "Runs played by each drafter", result.games().size())
                .fact("gain", "Gain from looking ahead", result.gain())
                .fact("simulationsPerDecision", "Simulations per decision", result.simulationsPerDecision());
        report.table("drafters", "Win rates on the same held-out seeds", Report.Chart.BARS, "drafter", "winRate")
                .row("heuristic", Study.winRate(result.byHeuristic()))
                .row(study.flag("worst") ? "lookahead (worst offers)" : "lookahead", Study.winRate(result.games()));
        return report.note(
                "Each lookahead run simulates many others, so few are played. Raise --runs to narrow the intervals.");
    }

    /** Greedy plays its simulated runs. */
    static <G extends Game<G>> LookaheadDrafter<G> drafter(
            StudyBook<G> book, DeckValue value, LookaheadDrafter.Budget budget) {
        return new LookaheadDrafter<>(book, value, budget, (drafter, seed) -> Bots.drafting(book, drafter, seed));
    }
}
