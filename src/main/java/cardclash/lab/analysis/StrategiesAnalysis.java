package cardclash.lab.analysis;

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
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How strong is each archetype? Its items go to the top of the priority list, and that list plays. */
public final class StrategiesAnalysis implements Analysis {
    static final String NO_STRATEGIES =
            "There are no strategies to compare: no item has a tag, or --clusters found no group.";
    private static final String STREAM = "strategies";
    private static final int MOST_ACQUIRED = 5;

    /**
     * @param gain over the plain priority list, on the same seeds
     * @param byAcquired the run win rate by the number of its items acquired by mid-run, among runs that got there
     * @param assembled how often those runs had acquired enough of its items
     */
    @SuppressWarnings("ArrayRecordComponent") // The array is only read.
    record Strength(
            Strategy strategy,
            double[] wins,
            Estimate winRate,
            Estimate gain,
            List<Estimate> byStage,
            SortedMap<Integer, Estimate> byAcquired,
            Estimate assembled,
            WinTable table) {}

    /** @param ranking strongest first */
    record Fit(Estimate baseline, List<Strength> ranking) {
        Strength named(String name) {
            return ranking.stream()
                    .filter(row -> row.strategy().name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        /** Those that clearly differ from the plain list, with false discoveries controlled. */
        List<Strength> findings() {
            boolean[] clear =
                    Runs.discoveries(ranking.stream().map(Strength::gain).toList());
            return IntStream.range(0, clear.length)
                    .filter(i -> clear[i])
                    .mapToObj(ranking::get)
                    .toList();
        }
    }

    private record AtMidRun(int acquired, boolean won) {}

    static <G extends Game<G>> Fit fit(Study<G> study) {
        return study.memo(STREAM, () -> {
            List<Played> plain = Runs.byPriority(study, STREAM, study.games());
            List<Strength> ranking = new ArrayList<>();
            for (Strategy strategy : Strategy.all(study)) {
                ranking.add(measure(study, strategy, Study.wins(plain)));
            }
            ranking.sort(Comparator.comparingDouble(row -> -row.winRate().value()));
            return new Fit(Study.winRate(plain), ranking);
        });
    }

    private static <G extends Game<G>> Strength measure(Study<G> study, Strategy strategy, double[] plainWins) {
        StudyBook<G> book = study.book();
        Plan plan = Plan.of(strategy);
        List<Played> runs = plan.play(study, STREAM, study.games());
        List<AtMidRun> midRun = atMidRun(book, strategy, runs);
        SortedMap<Integer, Estimate> byAcquired = new TreeMap<>();
        midRun.stream()
                .collect(Collectors.groupingBy(run -> Math.min(run.acquired(), MOST_ACQUIRED)))
                .forEach((acquired, alike) -> byAcquired.put(acquired, Runs.rate(alike, AtMidRun::won)));
        int enough = enough(study);
        double[] wins = Study.wins(runs);
        return new Strength(
                strategy,
                wins,
                Study.winRate(runs),
                Estimate.paired(wins, plainWins),
                Arrays.stream(Stage.values())
                        .map(stage -> Runs.stageRate(book, runs, stage))
                        .toList(),
                byAcquired,
                Runs.rate(midRun, run -> run.acquired() >= enough),
                new WinTable(plan, book.battles(), runs));
    }

    /** Counting at one battle keeps long runs, which collect more of everything, from flattering high counts. */
    private static <G extends Game<G>> List<AtMidRun> atMidRun(
            StudyBook<G> book, Strategy strategy, List<Played> runs) {
        int mid = book.stages().get(1);
        List<AtMidRun> reached = new ArrayList<>();
        for (Played run : runs) {
            run.battles().stream()
                    .filter(battle -> battle.number() >= mid)
                    .findFirst()
                    .ifPresent(battle -> {
                        int atStart = strategy.count(Runs.holdings(book, book.start(run.seed(), run.index())));
                        reached.add(new AtMidRun(Math.max(0, strategy.count(battle.holdings()) - atStart), run.won()));
                    });
        }
        return reached;
    }

    private static int enough(Study<?> study) {
        return study.option("assembled", 3);
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Fit fit = fit(study);
        Report report = new Report().fact("priorityWinRate", "Plain priority list", fit.baseline());
        if (fit.ranking().isEmpty()) {
            return report.note(NO_STRATEGIES);
        }
        var overall = report.table(
                "strategies", "Run wins", Report.Chart.BARS, "strategy", "winRate", "gain", "finding", "assembled");
        var stages = report.table(
                "stages", "Battles won at the first attempt", Report.Chart.NONE, "strategy", "early", "mid", "late");
        var counts = report.table(
                "acquired",
                "Run wins by items acquired by mid-run",
                Report.Chart.NONE,
                "strategy",
                "acquired",
                "winRate");
        List<Strength> findings = fit.findings();
        for (Strength row : fit.ranking()) {
            String name = row.strategy().name();
            overall.row(name, row.winRate(), row.gain().asDifference(), findings.contains(row), row.assembled());
            stages.row(
                    name,
                    row.byStage().get(0),
                    row.byStage().get(1),
                    row.byStage().get(2));
            row.byAcquired()
                    .forEach((count, rate) -> counts.row(name, count + (count == MOST_ACQUIRED ? "+" : ""), rate));
        }
        return report.note("Gain is over the plain priority list. Assembled is how often a run that reached battle "
                + study.book().stages().get(1) + " had acquired " + enough(study)
                + " of the strategy's items by then.");
    }
}
