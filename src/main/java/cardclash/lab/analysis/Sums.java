package cardclash.lab.analysis;

import cardclash.lab.report.Estimate;

/** Sums of whole numbers, which give the same mean and interval in whatever order they were added. */
final class Sums {
    private long count;
    private long sum;
    private long squares;

    void add(long value) {
        count++;
        sum += value;
        squares += value * value;
    }

    void add(Sums other) {
        count += other.count;
        sum += other.sum;
        squares += other.squares;
    }

    long count() {
        return count;
    }

    long sum() {
        return sum;
    }

    Estimate mean() {
        double mean = count == 0 ? 0 : (double) sum / count;
        double spread = Math.max(0, (double) squares - mean * (double) sum);
        return Estimate.normal(mean, count < 2 ? Double.POSITIVE_INFINITY : Math.sqrt(spread / (count - 1) / count));
    }

    /** For values that are all 1 or 0. */
    Estimate rate() {
        return Estimate.rate(sum, count);
    }
}
