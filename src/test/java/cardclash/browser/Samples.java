package cardclash.browser;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** One build's readings of one measure. */
record Samples(List<Double> values) {
    /** One figure of each build's results. */
    static <T> List<Samples> of(List<List<T>> builds, Function<T, Double> figure) {
        return builds.stream()
                .map(results -> new Samples(results.stream().map(figure).toList()))
                .toList();
    }

    /** By nearest rank. */
    double percentile(int percent) {
        return values.stream().sorted().toList().get((values.size() * percent + 99) / 100 - 1);
    }

    String summary(int percent, String unit) {
        return "%d %s (%d to %d, n = %d)"
                .formatted(
                        Math.round(percentile(percent)),
                        unit,
                        Math.round(Collections.min(values)),
                        Math.round(Collections.max(values)),
                        values.size());
    }
}
