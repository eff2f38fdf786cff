package cardclash.lab.analysis;

import cardclash.lab.report.Estimate;
import java.util.stream.Stream;

/** What two cards do together beyond the sum of what each does alone, in log-odds. */
final class Synergy {
    /** With fewer wins or losses than this, a cell's log-odds are known from one side only. */
    private static final int FEW = 5;

    private Synergy() {}

    static Estimate of(DeckResults both, DeckResults first, DeckResults second, DeckResults neither) {
        double value = both.logOdds() - first.logOdds() - second.logOdds() + neither.logOdds();
        // One test's worth of doubt is always left, or cells that match exactly would make rounding a finding.
        double squares = 1;
        for (int test = 0; test < both.size(); test++) {
            double influence =
                    both.influence(test) - first.influence(test) - second.influence(test) + neither.influence(test);
            squares += influence * influence;
        }
        double variance = squares / both.size() / both.size()
                + Stream.of(both, first, second, neither)
                        .mapToDouble(Synergy::edgeVariance)
                        .sum();
        Estimate estimate = Estimate.normal(value, Math.sqrt(variance));
        // Two cards that each win nearly always cannot show their sum. That is a ceiling, not a clash.
        boolean mayBeHigher = nearlyAlwaysWins(both) || nearlyAlwaysLoses(first) || nearlyAlwaysLoses(second);
        boolean mayBeLower = nearlyAlwaysLoses(both) || nearlyAlwaysWins(first) || nearlyAlwaysWins(second);
        double reach = Math.abs(value) + estimate.high() - value;
        return new Estimate(
                        value,
                        mayBeLower && value > 0 ? value - reach : estimate.low(),
                        mayBeHigher && value < 0 ? value + reach : estimate.high())
                .asDifference();
    }

    /** A cell with almost no variety shows almost no spread, though its log-odds are the least certain. */
    private static double edgeVariance(DeckResults cell) {
        int rarer = Math.min(cell.wins(), cell.size() - cell.wins());
        return rarer < FEW ? 1 / (rarer + 0.5) : 0;
    }

    private static boolean nearlyAlwaysWins(DeckResults cell) {
        return cell.size() - cell.wins() < FEW;
    }

    private static boolean nearlyAlwaysLoses(DeckResults cell) {
        return cell.wins() < FEW;
    }
}
