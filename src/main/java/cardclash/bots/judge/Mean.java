package cardclash.bots.judge;

/** The mean of the values so far, and how far off it may be. */
final class Mean {
    /** A verdict is looked at many times as it sharpens, so its interval is wider than the usual 1.96 errors. */
    private static final double ERRORS = 2.6;

    private int count;
    private double sum;
    private double squares;

    void add(double value) {
        count++;
        sum += value;
        squares += value * value;
    }

    int count() {
        return count;
    }

    double value() {
        return sum / Math.max(1, count);
    }

    boolean isAllZero() {
        return squares == 0;
    }

    double reach() {
        return ERRORS * Math.sqrt(Math.max(0, squares - sum * value()) / Math.max(1, count - 1) / Math.max(1, count));
    }
}
