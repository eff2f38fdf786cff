package cardclash.lab.analysis;

import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.stream.Stream;

/** The battle tests of one deck, in the order of their seeds, so that cells of one stream are paired. */
final class DeckResults {

    private final double[] results;
    private final int wins;

    DeckResults(double[] results) {
        this.results = results;
        wins = (int) Arrays.stream(results).sum();
    }

    static DeckResults test(Study<?> study, String stream, Stage stage, int count, int... deck) {
        return new DeckResults(
                study.battleTests(stream + " " + stage.label(), deck, stage.battle(study.book()), count));
    }

    static DeckResults joined(Stream<DeckResults> cells) {
        return new DeckResults(
                cells.flatMapToDouble(cell -> Arrays.stream(cell.results)).toArray());
    }

    /** The cards that a run can offer. */
    static int[] cards(StudyBook<?> book) {
        return Arrays.stream(PriorityAnalysis.offered(book))
                .filter(item -> book.items().get(item).kind() == Item.Kind.CARD)
                .toArray();
    }

    static double logistic(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    int size() {
        return results.length;
    }

    int wins() {
        return wins;
    }

    Estimate winRate() {
        return Estimate.rate(wins, size());
    }

    Estimate gainOver(DeckResults other) {
        return Estimate.paired(results, other.results);
    }

    /** Half a win and half a loss are added, so that a deck that never loses has a finite figure. */
    double logOdds() {
        return Math.log((wins + 0.5) / (size() - wins + 0.5));
    }

    /** How far one test moves {@link #logOdds}, times the number of tests. */
    double influence(int test) {
        double rate = (wins + 0.5) / (size() + 1);
        return (results[test] - rate) / (rate * (1 - rate));
    }
}
