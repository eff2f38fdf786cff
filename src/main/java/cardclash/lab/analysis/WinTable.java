package cardclash.lab.analysis;

import cardclash.lab.study.Played;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A plan's chance of winning the run, by battle number and by how many of its items are held. Raw tallies are too
 * thin at the edges, so the table is a logistic fit: a level for each battle and a slope for each strategy.
 */
final class WinTable {
    private static final int SWEEPS = 12;
    /** Pulls thinly supported terms towards even odds, and keeps those of a plan that always wins finite. */
    private static final double RIDGE = 1;

    private static final double CLEAR_Z = 1.96;

    @SuppressWarnings("ArrayRecordComponent") // The array is only read.
    private record Row(int battle, int[] counts, boolean won) {}

    private final Plan plan;
    private final int runs;
    private final double[] levels;
    private final double[] slopes;
    /** By battle and strategy. Measuring counts from these keeps the levels and slopes from fighting each other. */
    private final double[][] usualCounts;

    WinTable(Plan plan, int battles, List<Played> played) {
        this.plan = plan;
        runs = played.size();
        levels = new double[battles + 1];
        slopes = new double[plan.parts().size()];
        usualCounts = new double[battles + 1][slopes.length];
        List<Row> rows = new ArrayList<>();
        for (Played run : played) {
            for (Played.Fought battle : Runs.firstAttempts(run)) {
                rows.add(new Row(Math.min(battle.number(), battles), plan.counts(battle.holdings()), run.won()));
            }
        }
        findUsualCounts(rows);
        double[] information = new double[slopes.length];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            improveLevels(rows);
            Arrays.setAll(information, part -> improveSlope(rows, part));
        }
        // The rows of one run share its outcome, so the error is that of one row a run.
        for (int part = 0; part < slopes.length; part++) {
            if (Math.abs(slopes[part]) * Math.sqrt(information[part] * runs / rows.size()) < CLEAR_Z) {
                slopes[part] = 0;
            }
        }
        improveLevels(rows);
    }

    Plan plan() {
        return plan;
    }

    /** Whether holding more of the plan's items clearly wins more runs. */
    boolean rewardsCollecting() {
        return Arrays.stream(slopes).anyMatch(slope -> slope > 0);
    }

    double chance(int battle, int[] counts) {
        int row = Math.min(battle, levels.length - 1);
        double logOdds = levels[row];
        for (int part = 0; part < slopes.length; part++) {
            logOdds += slopes[part] * (counts[part] - usualCounts[row][part]);
        }
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** How far a chance from this table may be off by luck alone. */
    double margin(double chance) {
        return CLEAR_Z * Math.sqrt(chance * (1 - chance) / runs);
    }

    private void findUsualCounts(List<Row> rows) {
        int[] seen = new int[levels.length];
        for (Row row : rows) {
            seen[row.battle()]++;
            double[] usual = usualCounts[row.battle()];
            for (int part = 0; part < usual.length; part++) {
                usual[part] += (row.counts()[part] - usual[part]) / seen[row.battle()];
            }
        }
    }

    private void improveLevels(List<Row> rows) {
        double[] errors = new double[levels.length];
        double[] information = new double[levels.length];
        for (Row row : rows) {
            double chance = chance(row.battle(), row.counts());
            errors[row.battle()] += (row.won() ? 1 : 0) - chance;
            information[row.battle()] += chance * (1 - chance);
        }
        for (int battle = 0; battle < levels.length; battle++) {
            levels[battle] += step(levels[battle], errors[battle], information[battle]);
        }
    }

    /** Returns what the rows tell about this slope: its Fisher information. */
    private double improveSlope(List<Row> rows, int part) {
        double error = 0;
        double information = 0;
        for (Row row : rows) {
            double chance = chance(row.battle(), row.counts());
            double extra = row.counts()[part] - usualCounts[row.battle()][part];
            error += extra * ((row.won() ? 1 : 0) - chance);
            information += extra * extra * chance * (1 - chance);
        }
        slopes[part] += step(slopes[part], error, information);
        return information;
    }

    /** Newton's step, kept short so that it cannot overshoot where the curve is flat. */
    private static double step(double term, double error, double information) {
        return Math.max(-1, Math.min(1, (error - RIDGE * term) / (information + RIDGE)));
    }
}
