package cardclash.lab.model;

import cardclash.bots.value.Weights;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Rescales an evaluation so that its chances come true, without changing which of two choices it prefers. */
final class Calibration {
    private static final int STEPS = 25;
    /** The precision of a prior that leaves the evaluation as it is, which matters only where examples are few. */
    private static final double PRIOR = 5;

    private static final double LEAST_SCALE = 0.1;

    private Calibration() {}

    /** A logistic regression, by Newton's method, on the evaluation's log-odds and the run's progress. */
    static Weights of(Weights weights, List<Examples.Example> examples) {
        RealVector unchanged = new ArrayRealVector(new double[] {1, 0, 0});
        RealVector fit = unchanged.mapMultiply(0);
        for (int step = 0; step < STEPS; step++) {
            RealVector slope = fit.subtract(unchanged).mapMultiply(PRIOR);
            RealMatrix curve = MatrixUtils.createRealIdentityMatrix(3).scalarMultiply(PRIOR);
            for (Examples.Example example : examples) {
                RealVector inputs = new ArrayRealVector(
                        new double[] {example.logOdds(), 1 - example.progress(), example.progress()});
                double chance = Net.sigmoid(fit.dotProduct(inputs));
                slope = slope.add(inputs.mapMultiply(chance - (example.won() ? 1 : 0)));
                curve = curve.add(inputs.outerProduct(inputs).scalarMultiply(chance * (1 - chance)));
            }
            fit = fit.subtract(new LUDecomposition(curve).getSolver().solve(slope));
        }
        return weights.rescaled(Math.max(LEAST_SCALE, fit.getEntry(0)), fit.getEntry(1), fit.getEntry(2));
    }
}
