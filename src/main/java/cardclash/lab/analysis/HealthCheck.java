package cardclash.lab.analysis;

import cardclash.lab.report.Estimate;
import java.util.List;

/** One measure held against its target, a range that includes both ends. */
record HealthCheck(
        String name, String measure, Estimate found, String target, double least, double most, boolean canFail) {
    HealthCheck(String name, String measure, Estimate found, String target, double least, double most) {
        this(name, measure, found, target, least, most, true);
    }

    /** An interval covers the luck of the games, but not that of a bot which learned from too few. */
    HealthCheck failingOnlyIf(boolean sound) {
        return new HealthCheck(name, measure, found, target, least, most, canFail && sound);
    }

    enum Verdict {
        PASS,
        FAIL,
        UNCLEAR
    }

    static HealthCheck between(String name, String measure, Estimate found, int leastPercent, int mostPercent) {
        return new HealthCheck(
                name,
                measure,
                found.asPercent(),
                leastPercent + "% to " + mostPercent + "%",
                leastPercent / 100.0,
                mostPercent / 100.0);
    }

    static HealthCheck atLeast(String name, String measure, Estimate found, int percent) {
        return new HealthCheck(
                name, measure, found.asPercent(), percent + "% or more", percent / 100.0, Double.POSITIVE_INFINITY);
    }

    static HealthCheck atMost(String name, String measure, Estimate found, int percent) {
        return new HealthCheck(
                name, measure, found.asPercent(), percent + "% or less", Double.NEGATIVE_INFINITY, percent / 100.0);
    }

    /** For things that are counted and not estimated. */
    static HealthCheck none(String name, String measure, long count) {
        return new HealthCheck(
                name, measure, new Estimate((double) count, (double) count, (double) count), "none", 0, 0);
    }

    /** The largest of several figures lies between the largest of their lower and of their upper bounds. */
    static Estimate largest(List<Estimate> figures) {
        return new Estimate(
                figures.stream().mapToDouble(Estimate::value).max().orElse(0),
                figures.stream().mapToDouble(Estimate::low).max().orElse(0),
                figures.stream().mapToDouble(Estimate::high).max().orElse(0));
    }

    /** A difference is shown in full even where its interval holds 0: here it is the target that matters. */
    Estimate shown() {
        return new Estimate(found.value(), found.low(), found.high(), false, found.percent());
    }

    Verdict verdict() {
        if (found.high() < least || found.low() > most) {
            return canFail ? Verdict.FAIL : Verdict.UNCLEAR;
        }
        return found.low() >= least && found.high() <= most ? Verdict.PASS : Verdict.UNCLEAR;
    }
}
