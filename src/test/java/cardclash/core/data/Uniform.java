package cardclash.core.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded chi-square test. */
public final class Uniform {
    private static final int SAMPLES_PER_OUTCOME = 200;
    private static final double Z_OF_ONE_IN_TEN_THOUSAND = 3.72;

    private Uniform() {}

    /** Checks that the trials, numbered from 0, have exactly so many outcomes, all equally likely. */
    public static void check(int outcomes, IntFunction<Object> trial) {
        Map<Object, Long> counts = IntStream.range(0, outcomes * SAMPLES_PER_OUTCOME)
                .mapToObj(trial)
                .collect(Collectors.groupingBy(outcome -> outcome, Collectors.counting()));
        assertThat(counts).hasSize(outcomes);
        double chiSquare = counts.values().stream()
                .mapToDouble(count -> Math.pow((double) count - SAMPLES_PER_OUTCOME, 2) / SAMPLES_PER_OUTCOME)
                .sum();
        // The Wilson-Hilferty approximation of the critical value.
        double spread = 2.0 / (9 * (outcomes - 1));
        assertThat(chiSquare)
                .isLessThan((outcomes - 1) * Math.pow(1 - spread + Z_OF_ONE_IN_TEN_THOUSAND * Math.sqrt(spread), 3));
    }
}
