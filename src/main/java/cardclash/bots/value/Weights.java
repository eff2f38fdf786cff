package cardclash.bots.value;

import cardclash.core.data.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An evaluation's numbers: a row for each trait. A position's rows are added up, each times its trait's value. The first
 * two sums are its worth at a run's start and at its end. Each further sum is squared, and added or taken away by turns,
 * which is how things come to work together or to crowd each other.
 */
public final class Weights {
    public static final int WIDTH = 6;
    public static final int FIRST_FACTOR = 2;
    /** The trait that every position has. */
    static final String BASE = "base";
    /** The text holds thousandths. */
    private static final double UNIT = 1000;

    private static final double[] UNKNOWN = new double[WIDTH];

    private final Map<String, double[]> rows;

    public Weights(Map<String, double[]> rows) {
        this.rows = rows;
    }

    /** Reads what {@link #text} wrote. */
    public static Weights read(String text) {
        Map<String, double[]> rows = new HashMap<>();
        for (String line : Text.split(text, '\n')) {
            List<String> cells = Text.split(line, ' ');
            if (cells.size() > 1) {
                double[] row = new double[WIDTH];
                for (int i = 1; i < cells.size(); i++) {
                    row[i - 1] = Integer.parseInt(cells.get(i)) / UNIT;
                }
                rows.put(cells.get(0), row);
            }
        }
        return new Weights(rows);
    }

    /** A line for each trait, by name, without the noughts at its end. */
    public String text() {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(rows).forEach((name, row) -> {
            String line = name;
            String noughts = "";
            for (double weight : row) {
                int whole = (int) Math.round(weight * UNIT);
                noughts += " " + whole;
                if (whole != 0) {
                    line += noughts;
                    noughts = "";
                }
            }
            text.append(line.equals(name) ? "" : line + "\n");
        });
        return text.toString();
    }

    /** With all log-odds multiplied, and then raised by so much at a run's start and at its end. */
    public Weights rescaled(double scale, double early, double late) {
        Map<String, double[]> scaled = new HashMap<>();
        rows.forEach((name, row) -> {
            double[] more = row.clone();
            for (int i = 0; i < WIDTH; i++) {
                more[i] *= i < FIRST_FACTOR ? scale : Math.sqrt(scale);
            }
            scaled.put(name, more);
        });
        double[] base = scaled.computeIfAbsent(BASE, unused -> new double[WIDTH]);
        base[0] += early;
        base[1] += late;
        return new Weights(scaled);
    }

    /** Noughts for a trait that training never met. */
    double[] of(String trait) {
        return rows.getOrDefault(trait, UNKNOWN);
    }

    /** {@code progress} runs from 0 at the first battle to 1 at the last. */
    public static double logOdds(double[] sums, double progress) {
        double total = sums[0] * (1 - progress) + sums[1] * progress;
        for (int i = FIRST_FACTOR; i < WIDTH; i++) {
            total += sign(i) * sums[i] * sums[i];
        }
        return total;
    }

    public static int sign(int factor) {
        return factor % 2 == 0 ? 1 : -1;
    }
}
