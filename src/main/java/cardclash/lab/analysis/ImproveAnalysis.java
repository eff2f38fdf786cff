package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Can the priority list be bettered? It swaps two items at a time, until no swap helps. */
public final class ImproveAnalysis implements Analysis {
    /** A list of up to this many items has every swap tried. */
    private static final int SHORT_LIST = 20;

    private static final int FIRST_RUNS = 16;
    /** Hundreds of swaps are tried, so one must gain this many standard errors. */
    private static final double CLEAR_ERRORS = 3;

    private static final String STREAM = "improve";

    record Swap(int pass, int raised, int lowered, Estimate gain) {}

    /** The search, on one set of seeds. */
    static final class Climb<G extends Game<G>> {
        final int[] order;
        final List<Swap> swaps = new ArrayList<>();
        int passes;
        boolean settled;
        private final Study<G> study;
        private final StudyBook<G> book;
        private final int offered;
        private final List<Played> runs;

        Climb(Study<G> study, int[] start) {
            this.study = study;
            book = study.book();
            order = start.clone();
            offered = PriorityAnalysis.offered(book).length;
            runs = new ArrayList<>(Runs.drafted(study, STREAM, study.games(), Drafters.priority(book, order)));
            while (!settled && passes < study.option("passes", 10)) {
                passes++;
                int before = swaps.size();
                for (int distance : distances()) {
                    for (int high = 0; high + distance < offered; high++) {
                        trySwap(high, high + distance);
                    }
                }
                settled = swaps.size() == before;
            }
        }

        private int[] distances() {
            return offered <= SHORT_LIST
                    ? IntStream.range(1, offered)
                            .map(distance -> offered - distance)
                            .toArray()
                    : new int[] {offered / 2, offered / 8, 1};
        }

        /** Only the runs that it can change are played again, in batches that double while the swap looks good. */
        private void trySwap(int high, int low) {
            int[] swapped = order.clone();
            swapped[high] = order[low];
            swapped[low] = order[high];
            List<Played> touched = runs.stream()
                    .filter(run -> run.offers().stream().anyMatch(offer -> changes(offer, high, low)))
                    .toList();
            Drafter<G> drafter = Drafters.priority(book, swapped);
            List<Played> again = new ArrayList<>();
            Estimate gain = Estimate.normal(0, 1);
            while (again.size() < touched.size()
                    && (again.isEmpty()
                            || gain.value()
                                    > gain.standardError() * Math.sqrt((double) again.size() / touched.size()))) {
                again.addAll(study.replay(
                        STREAM,
                        touched.subList(again.size(), Math.min(touched.size(), Math.max(FIRST_RUNS, 2 * again.size()))),
                        (index, seed) -> Bots.drafting(book, drafter, seed)));
                gain = Estimate.paired(progress(again), progress(touched.subList(0, again.size())));
            }
            if (again.size() == touched.size()
                    && again.size() >= FIRST_RUNS
                    && gain.value() > CLEAR_ERRORS * gain.standardError()) {
                swaps.add(new Swap(passes, order[low], order[high], gain.asPercent()));
                System.arraycopy(swapped, 0, order, 0, order.length);
                again.forEach(run -> runs.set(run.index(), run));
            }
        }

        /** Whether the higher item was taken, or the lower one offered and passed over for something that it would now beat. */
        private boolean changes(Played.Offer offer, int high, int low) {
            if (offer.taken() == order[high]) {
                return low >= offered / 2
                        || Arrays.stream(offer.items()).anyMatch(item -> item != order[high] && placeOf(item) <= low);
            }
            return offer.taken() != order[low]
                    && Arrays.stream(offer.items()).anyMatch(item -> item == order[low])
                    && (offer.taken() < 0 ? high <= offered / 2 : placeOf(offer.taken()) > high);
        }

        private int placeOf(int item) {
            int place = 0;
            while (order[place] != item) {
                place++;
            }
            return place;
        }

        private double[] progress(List<Played> played) {
            return played.stream()
                    .mapToDouble(run -> Math.min(1, (double) run.battlesWon() / book.battles()))
                    .toArray();
        }
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        int[] start = PriorityAnalysis.list(study);
        Climb<G> climb = new Climb<>(study, start);
        List<Played> before = PriorityAnalysis.heldOut(study, Drafters.priority(book, start));
        List<Played> after = PriorityAnalysis.heldOut(study, Drafters.priority(book, climb.order));
        Report report = new Report()
                .fact("listWinRate", "Win rate of the fitted list", Study.winRate(before))
                .fact("improvedWinRate", "Win rate of the improved list", Study.winRate(after))
                .fact("gain", "Gain on held-out seeds", PriorityAnalysis.gain(after, before))
                .fact("passes", "Passes", climb.passes)
                .fact("settled", "No swap helps any more", climb.settled);
        var swaps = report.table(
                "swaps", "Swaps that helped", Report.Chart.NONE, "pass", "raised", "lowered", "gainWhereItMatters");
        climb.swaps.forEach(swap -> swaps.row(
                swap.pass,
                book.items().get(swap.raised).id(),
                book.items().get(swap.lowered).id(),
                swap.gain));
        var list = report.table("list", "The improved list", Report.Chart.NONE, "item", "rank");
        for (int place = 0; place < climb.offered; place++) {
            list.row(book.items().get(climb.order[place]).id(), place + 1);
        }
        return report.note(
                "A swap's gain is in the share of battles won, over the runs whose drafts it changes. More --games find smaller gains.");
    }
}
