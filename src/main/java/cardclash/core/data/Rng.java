package cardclash.core.data;

import java.util.List;

/**
 * A seeded generator with 32 bits of state: a Weyl sequence through an integer hash. It uses {@code int} alone,
 * because {@code long} is forty times slower in the browser and {@code java.util.Random} differs there.
 */
public final class Rng {
    private static final int GOLDEN_RATIO = 0x9E3779B9;
    private static final int SMALL_BOUND = 1 << 15;

    private int state;

    /** Starts from a seed, or resumes from {@link #state()}. */
    public Rng(int state) {
        this.state = state;
    }

    /** A seed for the numbered sub-stream of another seed. */
    public static int derive(int seed, int stream) {
        return hash(hash(seed) + GOLDEN_RATIO * (stream + 1));
    }

    public int state() {
        return state;
    }

    public Rng copy() {
        return new Rng(state);
    }

    public int next() {
        state += GOLDEN_RATIO;
        return hash(state);
    }

    /** Uniform in {@code [0, bound)}. Draws that would favour some results are thrown away. */
    public int below(int bound) {
        if (bound <= 0 || bound > SMALL_BOUND) {
            return belowLarge(bound);
        }
        // Lemire's multiply-and-shift on 16 bits, which seldom needs a division.
        int product = (next() >>> 16) * bound;
        while ((product & 0xFFFF) < bound && (product & 0xFFFF) < 0x10000 % bound) {
            product = (next() >>> 16) * bound;
        }
        return product >>> 16;
    }

    private int belowLarge(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("Nothing to choose from");
        }
        int limit = Integer.MAX_VALUE / bound * bound;
        int draw = next() >>> 1;
        while (draw >= limit) {
            draw = next() >>> 1;
        }
        return draw % bound;
    }

    /** Uniform from {@code low} to {@code high}, both included. */
    public int between(int low, int high) {
        return low + below(high - low + 1);
    }

    public boolean chance(int percent) {
        return below(100) < percent;
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** Shuffles so many values from a place on. Fisher-Yates: every order is equally likely. */
    public void shuffle(int[] values, int from, int count) {
        for (int i = count - 1; i > 0; i--) {
            int j = from + below(i + 1);
            int held = values[from + i];
            values[from + i] = values[j];
            values[j] = held;
        }
    }

    private static int hash(int value) {
        int x = (value ^ (value >>> 16)) * 0x21F0AAAD;
        x = (x ^ (x >>> 15)) * 0x735A2D97;
        return x ^ (x >>> 15);
    }
}
