package cardclash.lab.model;

import cardclash.lab.report.Estimate;
import cardclash.lab.study.Stats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** How well a model did on the test games. Intervals treat a game, not a battle, as one observation. */
public final class Scorecard {
    private static final int BANDS = 10;
    private static final double LEAST_CHANCE = 1e-9;

    /** The battles whose predicted chance was from {@code lowPercent} up to {@code highPercent}. */
    public record Band(int lowPercent, int highPercent, int battles, double predicted, Estimate observed) {}

    private final List<Sample> test;
    private final double[] chances;
    private final int seed;
    private final int bootstraps;

    public Scorecard(Dataset data, Predictor model, int seed, int bootstraps) {
        this.bootstraps = bootstraps;
        this.seed = seed;
        test = data.test();
        chances = test.stream()
                .mapToDouble(sample -> model.chance(sample.copiesByItem(data.itemCount()), sample.battle()))
                .toArray();
    }

    static double logLoss(double chance, boolean won) {
        return -StrictMath.log(Math.max(LEAST_CHANCE, won ? chance : 1 - chance));
    }

    public Estimate logLoss() {
        return perBattle(this::loss);
    }

    public Estimate brier() {
        return perBattle(i -> Math.pow(chances[i] - (test.get(i).won() ? 1 : 0), 2));
    }

    public Estimate accuracy() {
        return perBattle(i -> (chances[i] >= 0.5) == test.get(i).won() ? 1 : 0);
    }

    /** How much lower this model's log loss is than that of another on the same test games. */
    public Estimate gainOver(Scorecard other) {
        double gamesPerBattle = (double) byGame(i -> 1).length / test.size();
        return Estimate.paired(other.byGame(i -> other.loss(i) * gamesPerBattle), byGame(i -> loss(i) * gamesPerBattle))
                .asDifference();
    }

    /** The bands into which some prediction fell, lowest first. */
    public List<Band> calibration() {
        List<Band> bands = new ArrayList<>();
        for (int band = 0; band < BANDS; band++) {
            int[] members = inBand(band);
            if (members.length > 0) {
                double predicted =
                        Arrays.stream(members).mapToDouble(i -> chances[i]).sum() / members.length;
                long wins =
                        Arrays.stream(members).filter(i -> test.get(i).won()).count();
                bands.add(new Band(
                        100 * band / BANDS,
                        100 * (band + 1) / BANDS,
                        members.length,
                        predicted,
                        Estimate.rate(wins, members.length)));
            }
        }
        return bands;
    }

    private int[] inBand(int band) {
        return IntStream.range(0, chances.length)
                .filter(i -> Math.min(BANDS - 1, (int) (chances[i] * BANDS)) == band)
                .toArray();
    }

    private double loss(int sample) {
        return logLoss(chances[sample], test.get(sample).won());
    }

    private Estimate perBattle(IntToDoubleFunction measure) {
        double[] sums = byGame(measure);
        double[] battles = byGame(i -> 1);
        return Stats.bootstrap(sums.length, seed, bootstraps, games -> total(sums, games) / total(battles, games));
    }

    private static double total(double[] values, int[] games) {
        double total = 0;
        for (int game : games) {
            total += values[game];
        }
        return total;
    }

    private double[] byGame(IntToDoubleFunction measure) {
        double[] sums = new double[test.size()];
        int games = 0;
        for (int i = 0; i < sums.length; i++) {
            if (i == 0 || test.get(i).game() != test.get(i - 1).game()) {
                games++;
            }
            sums[games - 1] += measure.applyAsDouble(i);
        }
        return Arrays.copyOf(sums, games);
    }
}
