package cardclash.lab.report;

import java.util.Locale;
import java.util.Map;

/** How values and keys read in text and HTML. */
final class Figures {
    private Figures() {}

    static String of(Object value) {
        if (value instanceof Estimate estimate) {
            return count(estimate) ? headline(estimate) : headline(estimate) + " (" + interval(estimate) + ")";
        }
        if (value instanceof Double number) {
            return decimal(number, places(number), false);
        }
        if (value instanceof Boolean yes) {
            return yes ? "yes" : "no";
        }
        if (value instanceof Map<?, ?> map) {
            return String.join(
                    " ", map.entrySet().stream().map(Object::toString).toList());
        }
        return value.toString();
    }

    static boolean unclear(Estimate estimate) {
        return estimate.difference() && !estimate.clear();
    }

    /** A whole number that is known exactly. */
    static boolean count(Estimate estimate) {
        return !estimate.difference()
                && !estimate.percent()
                && estimate.low() == estimate.high()
                && estimate.value() % 1 == 0;
    }

    /** A rate of no games: the interval is all there is. */
    static boolean empty(Estimate estimate) {
        return !Double.isFinite(estimate.value())
                || (estimate.percent() && estimate.value() == 0 && estimate.low() == 0 && estimate.high() == 1);
    }

    static String headline(Estimate estimate) {
        if (empty(estimate)) {
            return "no data";
        }
        if (count(estimate)) {
            return decimal(estimate.value(), 0, false);
        }
        String unit = estimate.difference() ? " pts" : "%";
        return unclear(estimate) ? "unclear" : point(estimate, estimate.value()) + (estimate.percent() ? unit : "");
    }

    static String interval(Estimate estimate) {
        return Double.isFinite(estimate.high() - estimate.low())
                ? point(estimate, estimate.low()) + " to " + point(estimate, estimate.high())
                : "too few games";
    }

    static String point(Estimate estimate, double value) {
        return estimate.percent()
                ? decimal(100 * value, 1, estimate.difference())
                : decimal(
                        value,
                        places(Math.max(Math.abs(estimate.low()), Math.abs(estimate.high()))),
                        estimate.difference());
    }

    private static int places(double size) {
        return Math.abs(size) >= 100 ? 1 : Math.abs(size) >= 1 ? 2 : 3;
    }

    static String decimal(double value, int places, boolean signed) {
        return Double.isFinite(value)
                ? String.format(Locale.ROOT, (signed ? "%+." : "%.") + places + "f", value + 0.0)
                : "-";
    }

    /** "winRate" reads "Win rate". */
    static String label(String key) {
        String words = key.replaceAll("(?<=[a-z])(?=[A-Z0-9])", " ").toLowerCase(Locale.ROOT);
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
