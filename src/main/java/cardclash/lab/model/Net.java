package cardclash.lab.model;

import cardclash.core.data.Rng;
import java.util.Arrays;

/**
 * The shape of a net with ReLU hidden layers and one output, in log-odds; with no hidden layer it is a logistic
 * regression. Weights are one flat array: for each layer, its biases and then a row for each of its inputs. Rows of
 * inputs that are zero are never touched.
 */
final class Net {
    private final int[] widths;
    private final int[] starts;

    Net(int inputs, int hiddenLayers, int units) {
        widths = new int[hiddenLayers + 2];
        Arrays.fill(widths, units);
        widths[0] = inputs;
        widths[hiddenLayers + 1] = 1;
        starts = new int[widths.length];
        for (int layer = 0; layer < layers(); layer++) {
            starts[layer + 1] = starts[layer] + (widths[layer] + 1) * widths[layer + 1];
        }
    }

    /** StrictMath gives the same bits on every machine, which a long training would otherwise magnify. */
    static double sigmoid(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    int weightCount() {
        return starts[layers()];
    }

    private int layers() {
        return widths.length - 1;
    }

    private int row(int layer, int input) {
        return starts[layer] + (input + 1) * widths[layer + 1];
    }

    /** Random weights, scaled to the number of inputs that are active at once. A regression starts from zero. */
    double[] initialWeights(double activeInputs, Rng rng) {
        double[] weights = new double[weightCount()];
        if (layers() == 1) {
            return weights;
        }
        for (int layer = 0; layer < layers(); layer++) {
            double reach = Math.sqrt(layer == 0 ? 0.5 / Math.max(1, activeInputs) : 3.0 / widths[layer]);
            for (int i = row(layer, 0); i < starts[layer + 1]; i++) {
                weights[i] = reach * rng.next() / Integer.MAX_VALUE;
            }
        }
        return weights;
    }

    /** Room for one pass through the net with these weights. It belongs to one thread. */
    Pass pass(double[] weights) {
        return new Pass(weights);
    }

    final class Pass {
        private final double[] weights;
        private final double[][] sums = new double[layers()][];
        private final double[][] errors = new double[layers()][];

        private Pass(double[] weights) {
            this.weights = weights;
            Arrays.setAll(sums, layer -> new double[widths[layer + 1]]);
            Arrays.setAll(errors, layer -> new double[widths[layer + 1]]);
        }

        double forward(Inputs inputs) {
            for (int layer = 0; layer < layers(); layer++) {
                System.arraycopy(weights, starts[layer], sums[layer], 0, widths[layer + 1]);
            }
            for (int i = 0; i < inputs.size; i++) {
                feed(0, inputs.places[i], inputs.values[i]);
            }
            for (int layer = 1; layer < layers(); layer++) {
                for (int unit = 0; unit < widths[layer]; unit++) {
                    if (sums[layer - 1][unit] > 0) {
                        feed(layer, unit, sums[layer - 1][unit]);
                    }
                }
            }
            return sums[layers() - 1][0];
        }

        /** Moves each weight by {@code -step} times the output's slope in it, as of the latest forward pass. */
        void descend(Inputs inputs, double step) {
            errors[layers() - 1][0] = step;
            for (int layer = layers() - 1; layer > 0; layer--) {
                for (int unit = 0; unit < widths[layer]; unit++) {
                    double signal = sums[layer - 1][unit];
                    errors[layer - 1][unit] = signal > 0 ? blame(layer, unit) : 0;
                    if (signal > 0) {
                        correct(layer, row(layer, unit), signal);
                    }
                }
            }
            for (int i = 0; i < inputs.size; i++) {
                correct(0, row(0, inputs.places[i]), inputs.values[i]);
            }
            for (int layer = 0; layer < layers(); layer++) {
                correct(layer, starts[layer], 1);
            }
        }

        private void feed(int layer, int input, double signal) {
            double[] out = sums[layer];
            int row = row(layer, input);
            for (int unit = 0; unit < out.length; unit++) {
                out[unit] += signal * weights[row + unit];
            }
        }

        private double blame(int layer, int input) {
            double[] error = errors[layer];
            int row = row(layer, input);
            double sum = 0;
            for (int unit = 0; unit < error.length; unit++) {
                sum += error[unit] * weights[row + unit];
            }
            return sum;
        }

        private void correct(int layer, int row, double signal) {
            double[] error = errors[layer];
            for (int unit = 0; unit < error.length; unit++) {
                weights[row + unit] -= signal * error[unit];
            }
        }
    }
}
