package cardclash.lab.model;

import java.util.Arrays;

/** Knows the battle number alone. Every other model learns a correction to it. */
public final class Baseline implements Predictor {
    /** A battle that few runs reach leans on the overall rate, as if it had this many more samples of it. */
    private static final double PRIOR_SAMPLES = 2;

    private final double[] logOdds;

    public Baseline(Dataset data) {
        int[] fought = new int[data.battles() + 1];
        int[] won = new int[fought.length];
        for (Sample sample : data.training()) {
            fought[sample.battle()]++;
            won[sample.battle()] += sample.won() ? 1 : 0;
        }
        double overall = (Arrays.stream(won).sum() + 0.5) / (data.training().size() + 1);
        logOdds = new double[fought.length];
        for (int battle = 0; battle < fought.length; battle++) {
            double rate = (won[battle] + PRIOR_SAMPLES * overall) / (fought[battle] + PRIOR_SAMPLES);
            logOdds[battle] = StrictMath.log(rate / (1 - rate));
        }
    }

    @Override
    public double logOdds(int[] copiesByItem, int battle) {
        return logOdds[battle];
    }
}
