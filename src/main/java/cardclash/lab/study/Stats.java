package cardclash.lab.study;

import cardclash.core.data.Rng;
import cardclash.lab.report.Estimate;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** Statistics over many figures at once. */
public final class Stats {
    private static final double FALSE_DISCOVERY_RATE = 0.05;
    static final int RESAMPLES = 200;

    private Stats() {}

    /** Benjamini-Hochberg at 5%: which of the tests count as findings. */
    public static boolean[] discoveries(double[] pValues) {
        double[] sorted = pValues.clone();
        Arrays.sort(sorted);
        double cut = -1;
        for (int i = 0; i < sorted.length; i++) {
            if (sorted[i] <= FALSE_DISCOVERY_RATE * (i + 1) / sorted.length) {
                cut = sorted[i];
            }
        }
        boolean[] found = new boolean[pValues.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = pValues[i] <= cut;
        }
        return found;
    }

    /** The statistic of games 0 to n - 1, with a percentile interval from resampling them. */
    public static Estimate bootstrap(int n, int seed, int resamples, ToDoubleFunction<int[]> statisticOfIndices) {
        Rng rng = new Rng(seed);
        double[] figures = new double[resamples];
        for (int i = 0; i < resamples; i++) {
            int[] drawn = new int[n];
            Arrays.setAll(drawn, unused -> rng.below(n));
            figures[i] = statisticOfIndices.applyAsDouble(drawn);
        }
        return new Estimate(
                statisticOfIndices.applyAsDouble(IntStream.range(0, n).toArray()),
                StatUtils.percentile(figures, 2.5),
                StatUtils.percentile(figures, 97.5));
    }
}
