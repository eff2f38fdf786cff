package cardclash.lab.report;

import java.util.Arrays;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A figure with its 95% interval. A {@code difference} prints as "unclear" while the interval holds 0, and a
 * {@code percent} figure prints times 100.
 */
public record Estimate(double value, double low, double high, boolean difference, boolean percent) {
    private static final double Z_95 = Math.sqrt(2) * Erf.erfInv(0.95);

    public Estimate(double value, double low, double high) {
        this(value, low, high, false, false);
    }

    /** A Wilson interval. With no games it spans every rate. */
    public static Estimate rate(long wins, long games) {
        if (games == 0) {
            return new Estimate(0, 0, 1).asPercent();
        }
        // The library's routine counts in ints, which a long simulation's battles outgrow.
        double rate = (double) wins / games;
        double pull = Z_95 * Z_95 / games;
        double centre = (rate + pull / 2) / (1 + pull);
        double reach = Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull);
        return new Estimate(rate, wins == 0 ? 0 : centre - reach, wins == games ? 1 : centre + reach).asPercent();
    }

    /** With fewer than two values the interval has no ends. */
    public static Estimate mean(double[] xs) {
        return normal(
                xs.length == 0 ? 0 : StatUtils.mean(xs),
                xs.length < 2 ? Double.POSITIVE_INFINITY : Math.sqrt(StatUtils.variance(xs) / xs.length));
    }

    /** The mean of a - b, from games on the same seeds. Wins and losses (all 1 or 0) print as points. */
    public static Estimate paired(double[] a, double[] b) {
        if (a.length != b.length) {
            throw new IllegalArgumentException("Cannot pair " + a.length + " results with " + b.length);
        }
        double[] gaps = new double[a.length];
        Arrays.setAll(gaps, i -> a[i] - b[i]);
        Estimate gap = mean(gaps).asDifference();
        if (!binary(a) || !binary(b)) {
            return gap;
        }
        // Pairs that all agree show no spread, yet up to 3 in n of those unseen may differ.
        double reach = gap.high > gap.low ? gap.high - gap.value : 3.0 / a.length;
        return new Estimate(gap.value, Math.max(-1, gap.value - reach), Math.min(1, gap.value + reach), true, true);
    }

    private static boolean binary(double[] xs) {
        return Arrays.stream(xs).allMatch(x -> x == 0 || x == 1);
    }

    public static Estimate normal(double value, double standardError) {
        return new Estimate(value, value - Z_95 * standardError, value + Z_95 * standardError);
    }

    public double standardError() {
        return (high - low) / (2 * Z_95);
    }

    /** Whether the interval leaves out 0. */
    public boolean clear() {
        return low > 0 || high < 0;
    }

    /** Two-sided, against a true value of 0. */
    public double pValue() {
        return value == 0 ? 1 : Erf.erfc(Math.abs(value) / standardError() / Math.sqrt(2));
    }

    public Estimate asDifference() {
        return new Estimate(value, low, high, true, percent);
    }

    public Estimate asPercent() {
        return new Estimate(value, low, high, difference, true);
    }
}
