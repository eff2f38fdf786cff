package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What does a flexible drafter end up playing? */
public final class AdaptiveAnalysis implements Analysis {
    private static final String STREAM = "adaptive";

    record Fit<G extends Game<G>>(Planner<G> drafter) {}

    /** @param turnedBy the item whose taking put another plan in the lead, or -1 */
    @SuppressWarnings("ArrayRecordComponent") // The array is only read.
    record Choice(int battle, int[] offered, int turnedBy) {}

    record Outcome(int seed, boolean won, Optional<Plan> plan, List<Choice> choices) {
        boolean follows(Strategy strategy) {
            return plan.isPresent() && plan.get().parts().contains(strategy);
        }
    }

    /** @param gain over the plain priority list, on the same seeds */
    record Evaluation(Estimate winRate, Estimate gain, List<Outcome> outcomes) {
        Estimate share(Strategy strategy) {
            return Runs.rate(outcomes, run -> run.follows(strategy));
        }

        Estimate winRate(Strategy strategy) {
            return Runs.rate(
                    outcomes.stream().filter(run -> run.follows(strategy)).toList(), Outcome::won);
        }

        Estimate shareOfWins(Strategy strategy) {
            return Runs.rate(outcomes.stream().filter(Outcome::won).toList(), run -> run.follows(strategy));
        }

        /** Among the runs that drafted before this battle, how many changed plan there. */
        Estimate pivots(int battle) {
            return Runs.rate(
                    outcomes.stream()
                            .map(run -> run.choices().stream()
                                    .filter(choice -> choice.battle() == battle)
                                    .toList())
                            .filter(choices -> !choices.isEmpty())
                            .toList(),
                    choices -> choices.stream().anyMatch(choice -> choice.turnedBy() >= 0));
        }

        /** For each item that was offered, how often the offer ended with that item changing the plan. */
        Map<Integer, Estimate> pulls(int items) {
            int[] seen = new int[items];
            int[] turned = new int[items];
            for (Outcome run : outcomes) {
                for (Choice choice : run.choices()) {
                    for (int item : choice.offered()) {
                        seen[item]++;
                        turned[item] += item == choice.turnedBy() ? 1 : 0;
                    }
                }
            }
            Map<Integer, Estimate> pulls = new TreeMap<>();
            IntStream.range(0, items)
                    .filter(item -> seen[item] > 0)
                    .forEach(item -> pulls.put(item, Estimate.rate(turned[item], seen[item])));
            return pulls;
        }
    }

    static <G extends Game<G>> Fit<G> fit(Study<G> study) {
        return study.memo(STREAM, () -> {
            if (study.book().hasBuilds()) {
                return new Fit<>(new BuildDrafter<>(study.book(), PriorityAnalysis.list(study), Strategy.all(study)));
            }
            List<WinTable> tables = new ArrayList<>();
            StrategiesAnalysis.fit(study).ranking().forEach(single -> tables.add(single.table()));
            HeatmapAnalysis.fit(study).cells().forEach(pair -> tables.add(pair.table()));
            return new Fit<>(new AdaptiveDrafter<>(study.book(), PriorityAnalysis.list(study), tables));
        });
    }

    /** Plays seeds that fitted none of the tables. */
    static <G extends Game<G>> Evaluation evaluate(Study<G> study) {
        return study.memo("adaptive runs", () -> play(study));
    }

    private static <G extends Game<G>> Evaluation play(Study<G> study) {
        StudyBook<G> book = study.book();
        Planner<G> drafter = fit(study).drafter();
        // Each game writes to its own list alone.
        List<List<Choice>> choices = IntStream.range(0, study.games())
                .<List<Choice>>mapToObj(index -> new ArrayList<>())
                .toList();
        List<Played> runs = study.play(
                STREAM,
                study.games(),
                (index, seed) -> Bots.drafting(book, recording(book, drafter, choices.get(index)), seed));
        List<Outcome> outcomes = runs.stream()
                .filter(run -> !run.battles().isEmpty())
                .map(run -> {
                    Played.Fought last = run.battles().get(run.battles().size() - 1);
                    return new Outcome(
                            run.seed(),
                            run.won(),
                            drafter.leader(last.number(), last.holdings()),
                            choices.get(run.index()));
                })
                .toList();
        double[] plain = Study.wins(Runs.byPriority(study, STREAM, study.games()));
        return new Evaluation(Study.winRate(runs), Estimate.paired(Study.wins(runs), plain), outcomes);
    }

    private static <G extends Game<G>> Drafter<G> recording(StudyBook<G> book, Planner<G> drafter, List<Choice> log) {
        return (game, options, rng) -> {
            int action = drafter.pick(game, options, rng);
            int taken = book.itemTaken(game, action);
            int battle = book.battlesWon(game) + 1;
            int[] holdings = Runs.holdings(book, game);
            Optional<Plan> before = drafter.leader(battle, holdings);
            boolean turned = taken >= 0
                    && before.isPresent()
                    && !before.equals(drafter.leader(battle, AdaptiveDrafter.with(holdings, taken)));
            int[] offered = Arrays.stream(options.toArray())
                    .map(option -> book.itemTaken(game, option))
                    .filter(item -> item >= 0)
                    .distinct()
                    .toArray();
            log.add(new Choice(battle, offered, turned ? taken : -1));
            return action;
        };
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        List<Strategy> strategies = new ArrayList<>(Strategy.all(study));
        if (strategies.isEmpty()) {
            return new Report().note(StrategiesAnalysis.NO_STRATEGIES);
        }
        Evaluation result = evaluate(study);
        Report report = new Report()
                .fact("winRate", "Run wins", result.winRate())
                .fact("gain", "Gain over the priority list", result.gain().asDifference())
                .fact(
                        "noPlan",
                        "Runs that end with no plan",
                        Runs.rate(result.outcomes(), run -> run.plan().isEmpty()));
        strategies.sort(
                Comparator.comparingDouble(strategy -> -result.share(strategy).value()));
        var shares = report.table(
                "strategies",
                "What runs end up playing",
                Report.Chart.BARS,
                "strategy",
                "share",
                "winRate",
                "shareOfWins");
        strategies.forEach(strategy -> shares.row(
                strategy.name(), result.share(strategy), result.winRate(strategy), result.shareOfWins(strategy)));
        var pivots = report.table("pivots", "Runs that change plan, by battle", Report.Chart.CURVE, "battle", "pivots");
        for (int battle = 2; battle <= book.battles(); battle++) {
            pivots.row(battle, result.pivots(battle));
        }
        var pulls =
                report.table("pull", "How often seeing an item changes the plan", Report.Chart.BARS, "item", "pull");
        result.pulls(book.items().size()).entrySet().stream()
                .filter(pull -> pull.getValue().value() > 0)
                .sorted(Comparator.comparingDouble(pull -> -pull.getValue().value()))
                .forEach(pull -> pulls.row(book.items().get(pull.getKey()).id(), pull.getValue()));
        return report.note(
                "A run that ends on a pair counts for both strategies. Items that never changed a plan are not listed.");
    }
}
