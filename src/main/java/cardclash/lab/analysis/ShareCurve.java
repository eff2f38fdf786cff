package cardclash.lab.analysis;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Battle tests of decks that hold 0 to 10 copies of a card, or cards of a group, at one stage. */
final class ShareCurve {
    /** A group's tests are split over this many draws of its members. */
    private static final int BATCHES = 5;

    private final List<DeckResults> cells;

    ShareCurve(Study<?> study, Stage stage, int[] members, int tests) {
        cells = IntStream.rangeClosed(0, study.deckSize())
                .mapToObj(copies -> test(study, "share curve", stage, members, copies, tests))
                .toList();
    }

    /** Tests a deck with {@code copies} cards that are spread as evenly as possible over the members. */
    static DeckResults test(Study<?> study, String stream, Stage stage, int[] members, int copies, int tests) {
        return DeckResults.joined(IntStream.range(0, BATCHES).mapToObj(batch -> {
            IntList order = new IntList();
            Arrays.stream(members).forEach(order::add);
            order.shuffle(new Rng(study.seed(stream + " members " + batch)));
            int[] deck = IntStream.range(0, copies)
                    .map(place -> order.get(place % order.size()))
                    .toArray();
            return DeckResults.test(study, stream + " " + batch, stage, (tests + BATCHES - 1) / BATCHES, deck);
        }));
    }

    int mostCopies() {
        return cells.size() - 1;
    }

    DeckResults at(int copies) {
        return cells.get(Math.min(copies, mostCopies()));
    }

    /** The fewest copies that come within one standard error of the peak: on a plateau, more is not better. */
    int best() {
        DeckResults peak = Collections.max(cells, Comparator.comparingInt(DeckResults::wins));
        int copies = 0;
        while (fallsShort(peak.gainOver(at(copies)))) {
            copies++;
        }
        return copies;
    }

    private static boolean fallsShort(Estimate gap) {
        return gap.value() > gap.standardError();
    }
}
