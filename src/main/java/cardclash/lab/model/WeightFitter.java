package cardclash.lab.model;

import cardclash.bots.value.Trait;
import cardclash.bots.value.Weights;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Fits an evaluation's {@link Weights} to examples, by Adam on log loss. The same examples give the same weights. */
final class WeightFitter {
    private static final int EPOCHS = 10;
    private static final int FEWEST_STEPS = 3000;
    private static final int BATCH = 256;
    private static final double FIRST_RATE = 0.02;
    /** The precisions of the normal priors: on a worth, on an item's own, and on a factor. */
    private static final double DECAY = 4;

    private static final double OWN_DECAY = 30;
    private static final double FACTOR_DECAY = 300;
    /** Some examples hide which items they hold, so that the words of a rule must speak for a card by themselves. */
    private static final int NAMELESS_PERCENT = 20;

    private static final int WIDTH = Weights.WIDTH;
    private static final int FIRST_FACTOR = Weights.FIRST_FACTOR;
    private static final String EARLIER = "earlier round ";

    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final List<int[]> traits = new ArrayList<>();
    private final List<Examples.Example> examples = new ArrayList<>();
    private final Rng rng = new Rng(1);
    private double[] weights = {};
    private boolean[] own = {};

    /** Each round's player is better than the last one's. An earlier round's examples get a trait that makes up the difference. */
    static Weights fit(List<List<Examples.Example>> rounds) {
        WeightFitter fitter = new WeightFitter();
        for (int round = 0; round < rounds.size(); round++) {
            for (Examples.Example example : rounds.get(round)) {
                fitter.add(example, round < rounds.size() - 1 ? EARLIER + round + "#" : "");
            }
        }
        return fitter.fit();
    }

    private void add(Examples.Example example, String marker) {
        examples.add(example);
        traits.add(
                Stream.concat(Arrays.stream(example.traits()), Stream.of(marker).filter(name -> !name.isEmpty()))
                        .mapToInt(name -> numbers.computeIfAbsent(name, unused -> numbers.size()))
                        .toArray());
    }

    private Weights fit() {
        int size = numbers.size() * WIDTH;
        weights = new double[size];
        own = new boolean[numbers.size()];
        // A weight without a decay stays at nought.

        double[] decay = new double[size];
        numbers.forEach((name, row) -> {
            own[row] = name.charAt(0) == Trait.OWN;
            for (int i = 0; i < (Trait.interacts(name) ? WIDTH : FIRST_FACTOR); i++) {
                decay[row * WIDTH + i] =
                        (i >= FIRST_FACTOR ? FACTOR_DECAY : own[row] ? OWN_DECAY : DECAY) / examples.size();
                weights[row * WIDTH + i] = i >= FIRST_FACTOR ? 0.01 * rng.next() / Integer.MAX_VALUE : 0;
            }
        });
        double[] slope = new double[size];
        double[] mean = new double[size];
        double[] spread = new double[size];
        int steps = examples.isEmpty() ? 0 : Math.max(FEWEST_STEPS, EPOCHS * examples.size() / BATCH);
        for (int step = 1; step <= steps; step++) {
            Arrays.fill(slope, 0);
            for (int i = 0; i < BATCH; i++) {
                addSlope(rng.below(examples.size()), slope);
            }
            double left = 1 - (step - 1.0) / steps;
            double rate = FIRST_RATE * left * left * Math.sqrt(1 - StrictMath.pow(0.999, step));
            for (int i = 0; i < size; i++) {
                if (decay[i] > 0) {
                    double whole = slope[i] / BATCH + decay[i] * weights[i] + pull(i, decay[i]);
                    mean[i] += 0.1 * (whole - mean[i]);
                    spread[i] += 0.001 * (whole * whole - spread[i]);
                    weights[i] -=
                            (i % WIDTH < FIRST_FACTOR ? rate : rate / 4) * mean[i] / (Math.sqrt(spread[i]) + 1e-8);
                }
            }
        }
        Map<String, double[]> rows = new LinkedHashMap<>();
        numbers.forEach((name, row) -> rows.put(name, Arrays.copyOfRange(weights, row * WIDTH, (row + 1) * WIDTH)));
        rows.keySet().removeIf(name -> name.startsWith(EARLIER));
        return new Weights(rows);
    }

    /** Draws a trait's early and late worth together, since few are seen often at both ends of a run. */
    private double pull(int place, double decay) {
        return place % WIDTH < FIRST_FACTOR ? 2 * decay * (weights[place] - weights[place ^ 1]) : 0;
    }

    private void addSlope(int index, double[] slope) {
        Examples.Example example = examples.get(index);
        int[] rows = traits.get(index);
        boolean nameless = rng.chance(NAMELESS_PERCENT);
        double[] values = new double[rows.length];
        double[] sums = new double[WIDTH];
        for (int t = 0; t < rows.length; t++) {
            values[t] = nameless && own[rows[t]] ? 0 : t < example.values().length ? example.values()[t] : 1;
            for (int i = 0; i < WIDTH; i++) {
                sums[i] += weights[rows[t] * WIDTH + i] * values[t];
            }
        }
        double error = Net.sigmoid(Weights.logOdds(sums, example.progress())) - (example.won() ? 1 : 0);
        for (int i = 0; i < WIDTH; i++) {
            sums[i] = error
                    * (i == 0 ? 1 - example.progress() : i == 1 ? example.progress() : 2 * Weights.sign(i) * sums[i]);
        }
        for (int t = 0; t < rows.length; t++) {
            for (int i = 0; i < WIDTH; i++) {
                slope[rows[t] * WIDTH + i] += sums[i] * values[t];
            }
        }
    }
}
