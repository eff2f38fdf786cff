package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which archetypes combine? Every two are drafted together and compared with the better of them alone. */
public final class HeatmapAnalysis implements Analysis {
    private static final String STREAM = "heatmap";

    record Cell(Strategy better, Strategy other, Estimate winRate, Estimate synergy, WinTable table) {}

    /** @param cells hottest first */
    record Fit(int gamesPerCell, List<Cell> cells) {
        List<Cell> findings() {
            boolean[] clear = Runs.discoveries(cells.stream().map(Cell::synergy).toList());
            return IntStream.range(0, clear.length)
                    .filter(i -> clear[i])
                    .mapToObj(cells::get)
                    .toList();
        }
    }

    static <G extends Game<G>> Fit fit(Study<G> study) {
        return study.memo(STREAM, () -> {
            // Which single is the better was settled on other seeds, so luck here cannot pick the opponent.
            List<Strategy> ranked = StrategiesAnalysis.fit(study).ranking().stream()
                    .map(StrategiesAnalysis.Strength::strategy)
                    .toList();
            int games = gamesPerCell(study.games(), ranked.size());
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < ranked.size() - 1; i++) {
                Strategy better = ranked.get(i);
                double[] alone = Study.wins(Plan.of(better).play(study, STREAM, games));
                for (Strategy other : ranked.subList(i + 1, ranked.size())) {
                    Plan both = Plan.of(better, other);
                    List<Played> runs = both.play(study, STREAM, games);
                    cells.add(new Cell(
                            better,
                            other,
                            Study.winRate(runs),
                            Estimate.paired(Study.wins(runs), alone),
                            new WinTable(both, study.book().battles(), runs)));
                }
            }
            cells.sort(Comparator.comparingDouble(cell -> -cell.synergy().value()));
            return new Fit(games, cells);
        });
    }

    /** Pairs grow with the square of the strategies, so together they get at most twice the games of the singles. */
    private static int gamesPerCell(int games, int strategies) {
        return strategies <= 5 ? games : Math.min(games, Math.max(2, (int) (4L * games / (strategies - 1))));
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Fit fit = fit(study);
        Report report = new Report();
        if (fit.cells().isEmpty()) {
            return report.note("This mode has fewer than two strategies, so there is nothing to combine.");
        }
        report.fact("gamesPerCell", "Games per cell", fit.gamesPerCell());
        var matrix = report.table(
                "synergy",
                "Run wins together, minus the better strategy alone",
                Report.Chart.HEATMAP,
                "a",
                "b",
                "synergy");
        fit.cells()
                .forEach(cell -> matrix.row(
                        cell.better().name(),
                        cell.other().name(),
                        cell.synergy().asDifference()));
        var clear = report.table("findings", "Clear differences", Report.Chart.BARS, "pair", "synergy", "winRate");
        fit.findings()
                .forEach(cell ->
                        clear.row(cell.table().plan().name(), cell.synergy().asDifference(), cell.winRate()));
        return report;
    }
}
