package cardclash.lab.analysis;

import cardclash.bots.judge.Band;
import cardclash.bots.judge.Course;
import cardclash.bots.judge.ForcedRuns;
import cardclash.bots.judge.Grade;
import cardclash.bots.play.Effort;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** What each offered item is worth, by the judge's paired, forced trials. All items of a kind share the trials without them. */
public final class ForcedWorths<G extends Game<G>> {
    /** How an item compares with the average one of its kind. */
    enum Standing {
        BETTER,
        AVERAGE,
        WORSE,
        UNCLEAR
    }

    private static final int FIRST_PAIRS = 32;
    /** An item is average if it is surely within this share of its kind's spread from the mean. */
    private static final double AVERAGE_SHARE = 0.5;
    /** Items are looked at again and again until they are clear, so the interval is wider than the usual 1.96 errors. */
    private static final double CLEAR_ERRORS = 2.6;
    /** The trials that each of {@code --games} buys, for a short run. */
    private static final int TRIALS_A_GAME = 4;

    private static final int LONG_RUN_FACTOR = 16;

    private final Study<G> study;
    private final List<Item> items;
    private final ForcedRuns<G> runs;
    private final Map<Item.Kind, List<Course>> baselines = new EnumMap<>(Item.Kind.class);
    private final Map<Integer, SummaryStatistics> gains = new LinkedHashMap<>();

    private ForcedWorths(Study<G> study) {
        this.study = study;
        items = study.book().items();
        runs = new ForcedRuns<>(study.book(), study.seed("forced"), ForcedRuns.NOTHING);
        for (int item : PriorityAnalysis.offered(study.book())) {
            gains.put(item, new SummaryStatistics());
        }
    }

    /** Every item gets {@code --games} pairs. */
    public static <G extends Game<G>> Map<Item, Estimate> evenly(Study<G> study) {
        ForcedWorths<G> worths = new ForcedWorths<>(study);
        worths.playTo(worths.items(), study.games() * ForcedRuns.scale(study.book()));
        Map<Item, Estimate> all = new LinkedHashMap<>();
        worths.items().forEach(item -> all.put(worths.items.get(item), worths.worth(item)));
        return all;
    }

    /** Each round gives half as many pairs again to the items whose answer is still open, until the games are spent. */
    static <G extends Game<G>> ForcedWorths<G> whereOpen(Study<G> study, BiPredicate<ForcedWorths<G>, Integer> isOpen) {
        ForcedWorths<G> worths = new ForcedWorths<>(study);
        long left = (long) study.games() * TRIALS_A_GAME * (Effort.isLong(study.book()) ? LONG_RUN_FACTOR : 1);
        List<Integer> open = worths.items();
        int pairs = 0;
        while (!open.isEmpty() && (pairs == 0 || left >= open.size())) {
            int more =
                    (int) Math.max(pairs == 0 ? 2 : 1, Math.min(Math.max(FIRST_PAIRS, pairs / 2), left / open.size()));
            pairs += more;
            left -= worths.playTo(open, pairs);
            open = worths.items().stream()
                    .filter(item -> isOpen.test(worths, item))
                    .toList();
        }
        return worths;
    }

    List<Integer> items() {
        return List.copyOf(gains.keySet());
    }

    long pairs(int item) {
        return gainsOf(item).getN();
    }

    /** In points a battle, as {@link Course} counts them. */
    Estimate worth(int item) {
        SummaryStatistics own = gainsOf(item);
        return Estimate.normal(own.getMean(), own.getStandardDeviation() / Math.sqrt((double) own.getN()));
    }

    /** Its worth less the mean of its kind. */
    Estimate lead(int item) {
        return Estimate.normal(
                        worth(item).value() - kindOf(item).getMean(),
                        worth(item).standardError())
                .asDifference();
    }

    Standing standing(int item) {
        Estimate lead = lead(item);
        double reach = CLEAR_ERRORS * lead.standardError();
        if (pairs(item) < FIRST_PAIRS) {
            return Standing.UNCLEAR;
        }
        if (Math.abs(lead.value()) > reach) {
            return lead.value() > 0 ? Standing.BETTER : Standing.WORSE;
        }
        return Math.abs(lead.value()) + reach <= AVERAGE_SHARE * kindOf(item).getStandardDeviation()
                ? Standing.AVERAGE
                : Standing.UNCLEAR;
    }

    /** Against the others of its kind and rarity, as {@code card} would have it. */
    Grade grade(int item) {
        Map<String, Double> worths = new HashMap<>();
        gains.keySet()
                .forEach(
                        other -> worths.put(items.get(other).key(), worth(other).value()));
        Band band = Band.among(Band.peersOf(items.get(item), items, worths.keySet()).stream()
                .map(peer -> new Band.Peer(peer.name(), worths.getOrDefault(peer.key(), 0.0)))
                .toList());
        return pairs(item) < FIRST_PAIRS
                ? Grade.UNCLEAR
                : band.grade(worth(item).low(), worth(item).high());
    }

    private SummaryStatistics gainsOf(int item) {
        return Objects.requireNonNull(gains.get(item));
    }

    private SummaryStatistics kindOf(int item) {
        SummaryStatistics kind = new SummaryStatistics();
        gains.forEach((other, own) -> {
            if (items.get(other).kind() == items.get(item).kind()) {
                kind.addValue(own.getMean());
            }
        });
        return kind;
    }

    /** Returns how many trials that took. */
    private int playTo(List<Integer> chosen, int pairs) {
        record Trial(int item, int number) {}
        for (Item.Kind kind :
                chosen.stream().map(item -> items.get(item).kind()).distinct().toList()) {
            List<Course> baseline = baselines.computeIfAbsent(kind, unused -> new ArrayList<>());
            int from = baseline.size();
            baseline.addAll(study.map("blanks", pairs - from, (i, seed) -> runs.without(kind, from + i)));
        }
        List<Trial> trials = chosen.stream()
                .flatMap(item -> IntStream.range((int) pairs(item), pairs).mapToObj(number -> new Trial(item, number)))
                .toList();
        List<Double> results = study.map("forced", trials.size(), (i, seed) -> {
            Trial trial = trials.get(i);
            return runs.with(trial.item, trial.number)
                    .gainOver(Objects.requireNonNull(
                                    baselines.get(items.get(trial.item).kind()))
                            .get(trial.number));
        });
        for (int i = 0; i < trials.size(); i++) {
            gainsOf(trials.get(i).item).addValue(results.get(i));
        }
        return trials.size();
    }
}
