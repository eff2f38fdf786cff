package cardclash.lab.model;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;

/** Fits a net to a dataset by seeded stochastic gradient descent on log loss, on the calling thread. */
public final class Trainer {
    private static final double FIRST_RATE = 0.03;
    private static final int MAX_EPOCHS = 40;
    private static final int PATIENCE = 3;
    /** A smaller fall in validation loss does not count as progress. */
    private static final double PROGRESS = 1e-4;
    /** Weight decay, as the precision of a normal prior on each weight. */
    private static final double DECAY = 4;
    /** Wins and losses are noisy labels, so an epoch's result is the mean of the weights at this many points. */
    private static final int SNAPSHOTS = 32;

    private record Example(Inputs inputs, double baseline, boolean won) {}

    private final Baseline baseline;
    private final Encoding encoding;
    private final Net net;
    private final List<Example> training;
    private final List<Example> validation;
    private final Rng rng;

    private Trainer(Dataset data, Encoding encoding, Net net, int seed) {
        this.encoding = encoding;
        this.net = net;
        baseline = new Baseline(data);
        training = examples(data.training(), data.itemCount());
        validation = examples(data.validation(), data.itemCount());
        rng = new Rng(seed);
    }

    /** The weights that did best on the validation games; the baseline itself if none did better than it. */
    public static Predictor fit(Dataset data, Encoding encoding, int hiddenLayers, int units, int seed) {
        return new Trainer(data, encoding, new Net(encoding.width(), hiddenLayers, units), seed).train();
    }

    private List<Example> examples(List<Sample> samples, int itemCount) {
        List<Example> examples = new ArrayList<>();
        for (Sample sample : samples) {
            int[] copies = sample.copiesByItem(itemCount);
            examples.add(new Example(
                    encoding.of(copies, sample.battle()).trimmed(),
                    baseline.logOdds(copies, sample.battle()),
                    sample.won()));
        }
        return examples;
    }

    private Predictor train() {
        double energy = training.stream()
                .mapToDouble(example -> example.inputs().squaredLength())
                .average()
                .orElse(1);
        double[] weights = net.initialWeights(energy, rng);
        double[] best = new double[net.weightCount()];
        double bestLoss = validationLoss(best);
        double lowestTrained = Double.POSITIVE_INFINITY;
        // A large deck moves the output through many weights at once, so each must move less.
        double rate = FIRST_RATE / Math.sqrt(Math.max(1, energy / 4));
        for (int epoch = 0, stalls = 0; epoch < MAX_EPOCHS && stalls < PATIENCE; epoch++) {
            double[] averaged = epoch(weights, rate);
            double loss = validationLoss(averaged);
            if (loss < bestLoss) {
                best = averaged;
                bestLoss = loss;
            }
            if (loss < lowestTrained - PROGRESS) {
                lowestTrained = loss;
            } else {
                stalls++;
                rate /= 2;
            }
        }
        return new Fitted(baseline, encoding, net, best);
    }

    private double[] epoch(double[] weights, double rate) {
        IntList order = new IntList();
        for (int i = 0; i < training.size(); i++) {
            order.add(i);
        }
        order.shuffle(rng);
        Net.Pass pass = net.pass(weights);
        double[] averaged = new double[weights.length];
        for (int snapshot = 0; snapshot < SNAPSHOTS; snapshot++) {
            for (int i = snapshot; i < order.size(); i += SNAPSHOTS) {
                Example example = training.get(order.get(i));
                double chance = Net.sigmoid(example.baseline() + pass.forward(example.inputs()));
                pass.descend(example.inputs(), rate * (chance - (example.won() ? 1 : 0)));
            }
            for (int i = 0; i < weights.length; i++) {
                weights[i] *= 1 - rate * DECAY / SNAPSHOTS;
                averaged[i] += weights[i] / SNAPSHOTS;
            }
        }
        return averaged;
    }

    private double validationLoss(double[] weights) {
        Net.Pass pass = net.pass(weights);
        double sum = 0;
        for (Example example : validation) {
            sum += Scorecard.logLoss(Net.sigmoid(example.baseline() + pass.forward(example.inputs())), example.won());
        }
        return sum / Math.max(1, validation.size());
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Fitted(Baseline baseline, Encoding encoding, Net net, double[] weights) implements Predictor {
        @Override
        public double logOdds(int[] copiesByItem, int battle) {
            return baseline.logOdds(copiesByItem, battle)
                    + net.pass(weights).forward(encoding.of(copiesByItem, battle));
        }
    }
}
