package cardclash.lab.analysis;

import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.SeededTask;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * When in a run an archetype is strong, and how many cards it needs. A deck is the starting one plus the picks that a
 * run has made by then. Most early fights are won by any deck, so decks are compared by their closing lead in health.
 */
final class ArchetypeChecks<G extends Game<G>> {
    /** How an archetype compares with the average one, in points of that lead. */
    enum Grade {
        WEAK,
        FAIR,
        STRONG
    }

    private static final int GRADE_POINTS = 10;
    private static final int FEW_CARDS = 3;
    private static final String NAME = "Archetypes";

    /** Draws one pick. */
    private interface Pool extends Function<Rng, Integer> {}

    private final Study<G> study;
    private final StudyBook<G> book;

    private final List<Strategy> archetypes;

    ArchetypeChecks(Study<G> study) {
        this.study = study;

        book = study.book();
        archetypes = Strategy.ofTags(book).stream()
                .filter(tag -> !cards(tag, item -> true).isEmpty())
                .toList();
    }

    HealthCheck grade(String tag, Stage stage, Grade grade) {
        return grade(tag, stage, grade, List.of());
    }

    HealthCheck gradeWithoutPayoffs(String tag, Stage stage, Grade grade) {
        return grade(tag, stage, grade, payoffs(tag));
    }

    private HealthCheck grade(String tag, Stage stage, Grade grade, List<Integer> leftOut) {
        Estimate lead = Estimate.mean(leads(pool(named(tag), card -> !leftOut.contains(card)), stage));
        String measure = "Lead over the average archetype, " + tag + " " + stage.label()
                + (leftOut.isEmpty()
                        ? ""
                        : " without "
                                + String.join(
                                        " or ", leftOut.stream().map(this::name).toList()));
        return switch (grade) {
            case WEAK -> HealthCheck.atMost(NAME, measure, lead, -GRADE_POINTS);
            case FAIR -> HealthCheck.between(NAME, measure, lead, -GRADE_POINTS, GRADE_POINTS);
            case STRONG -> HealthCheck.atLeast(NAME, measure, lead, GRADE_POINTS);
        };
    }

    HealthCheck fades(String tag, Stage from, Stage to) {
        Pool pool = pool(named(tag), card -> true);
        return HealthCheck.atLeast(
                NAME,
                "Lead that " + tag + " loses from " + from.label() + " to " + to.label(),
                Estimate.paired(leads(pool, from), leads(pool, to)),
                0);
    }

    /** One copy of the archetype's first payoff takes the place of another of its cards. */
    HealthCheck greatLate(String tag) {
        int great = payoffs(tag).get(0);
        Pool rest = pool(named(tag), other -> other != great);
        return HealthCheck.atLeast(
                NAME,
                "Late lead that one " + name(great) + " adds to " + tag,
                Estimate.paired(
                        margins("late card", Stage.LATE, 1, rng -> great, rest), pure(rest, Stage.LATE, "late card")),
                GRADE_POINTS);
    }

    HealthCheck worksWithFew(String tag) {
        Pool filler = rng -> book.filler();
        double[] with = margins("few", Stage.MID, FEW_CARDS, pool(named(tag), card -> true), filler);
        return HealthCheck.atLeast(
                NAME,
                "Mid lead that " + FEW_CARDS + " " + tag + " cards add to plain attacks",
                Estimate.paired(with, pure(filler, Stage.MID, "few")),
                GRADE_POINTS);
    }

    /** Both decks are filled up from the other archetypes, and meet the same mid fight. */
    List<HealthCheck> fiveBeatOne() {
        return archetypes.stream()
                .map(own -> {
                    Pool pool = pool(own, card -> true);
                    List<Pool> others = archetypes.stream()
                            .filter(other -> !other.equals(own))
                            .map(other -> pool(other, card -> !own.items().contains(card)))
                            .toList();
                    Pool rest = rng -> rng.pick(others).apply(rng);
                    return HealthCheck.atLeast(
                            "Builds",
                            "Mid fights that five " + own.name() + " cards win beyond one",
                            Estimate.paired(
                                    wins(margins("five", Stage.MID, 5, pool, rest)),
                                    wins(margins("five", Stage.MID, 1, pool, rest))),
                            0);
                })
                .toList();
    }

    private static double[] wins(double[] margins) {
        return Arrays.stream(margins).map(lead -> lead > 0 ? 1 : 0).toArray();
    }

    /** The card that other archetypes gain most from is chosen on one stream of seeds, and measured on another. */
    HealthCheck shares(String tag) {
        Strategy own = named(tag);
        int best = cards(own, card -> true).stream()
                .map(card -> new Lent(card, lend(own, card, "sharing screen").value()))
                .max(Comparator.comparingDouble(Lent::gain))
                .orElseThrow()
                .card();
        return HealthCheck.atLeast(
                NAME,
                "Mid lead that " + name(best) + " of " + tag + " adds to other archetypes",
                lend(own, best, "sharing"),
                0);
    }

    private record Lent(int card, double gain) {}

    /** The interval runs from the fewest cards that may be enough to the fewest that clearly are. */
    HealthCheck needsManyParts(String tag) {
        Pool commons = pool(named(tag), card -> book.items().get(card).common());
        List<Estimate> rates = new ArrayList<>();
        for (int parts = 0; parts <= picks(Stage.LATE); parts++) {
            double[] margins = margins("parts", Stage.LATE, parts, commons, rng -> book.filler());
            rates.add(Estimate.rate(
                    Arrays.stream(margins).filter(lead -> lead > 0).count(), margins.length));
        }
        return new HealthCheck(
                "Assembly",
                "Common " + tag + " cards needed to win half of late fights (" + rates.size() + " is never)",
                new Estimate(
                        fewest(rates, Estimate::value), fewest(rates, Estimate::high), fewest(rates, Estimate::low)),
                "over " + FEW_CARDS,
                FEW_CARDS + 1,
                Double.POSITIVE_INFINITY);
    }

    private static int fewest(List<Estimate> rates, Function<Estimate, Double> figure) {
        return (int) rates.stream().takeWhile(rate -> figure.apply(rate) < 0.5).count();
    }

    private Estimate lend(Strategy own, int card, String stream) {
        List<Strategy> others =
                archetypes.stream().filter(other -> !other.equals(own)).toList();
        return Estimate.paired(
                inTurn(others, stream, Stage.MID, 1, card),
                study.memo(stream + own.name(), () -> inTurn(others, stream, Stage.MID, 0, card)));
    }

    private double[] leads(Pool pool, Stage stage) {
        double[] average = study.memo("average archetype " + stage, () -> inTurn(archetypes, "grade", stage, 0, 0));
        double[] leads = pure(pool, stage, "grade");
        Arrays.setAll(leads, test -> leads[test] - average[test]);
        return leads;
    }

    /** Each test is of one archetype's deck, with so many copies of a guest card. Where a deck's own cards earn it a bonus, guests come beside them. */
    private double[] inTurn(List<Strategy> hosts, String stream, Stage stage, int copies, int guest) {
        List<Pool> pools = hosts.stream().map(host -> pool(host, card -> true)).toList();
        return margins(stream, stage, copies, rng -> guest, pools, book.hasBuilds() ? -copies : 0);
    }

    private double[] pure(Pool pool, Stage stage, String stream) {
        return margins(stream, stage, 0, pool, pool);
    }

    private double[] margins(String stream, Stage stage, int count, Pool first, Pool rest) {
        return margins(stream, stage, count, first, List.of(rest), 0);
    }

    /** So many picks come from the first pool. The tests take turns through the pools for the rest. A {@code start} below 0 adds picks. */
    private double[] margins(String stream, Stage stage, int count, Pool first, List<Pool> rest, int start) {
        SeededTask<G> battle = (index, seed) -> {
            IntList deck = new IntList();
            book.holdings(book.start(seed, index), deck);
            for (int pick = start; pick < picks(stage); pick++) {
                Pool pool = pick < start + count ? first : rest.get(index % rest.size());
                deck.add(pool.apply(new Rng(Rng.derive(~seed, pick))));
            }
            return book.battle(deck, stage.battle(book), 100, seed);
        };
        double[] margins = study.margins(
                stream + " " + stage.label(), study.games(), (index, seed) -> Bots.greedy(book, seed), battle);
        // Healing past max HP makes a win no better.
        return Arrays.stream(margins)
                .map(lead -> Math.max(-1, Math.min(1, lead)))
                .toArray();
    }

    /** The first draft takes two cards. */
    private int picks(Stage stage) {
        return stage.battle(book) + 1;
    }

    /** A common card is drawn twice as often as another, much as it is offered. */
    private Pool pool(Strategy archetype, IntPredicate allowed) {
        List<Integer> tickets = new ArrayList<>(cards(archetype, allowed));
        tickets.addAll(
                cards(archetype, allowed.and(card -> book.items().get(card).common())));
        return rng -> rng.pick(tickets);
    }

    private List<Integer> payoffs(String tag) {
        return cards(named(tag), card -> book.items().get(card).role() == Item.Role.PAYOFF);
    }

    /** No deck takes a drawback, which hurts unless a run is built around it. */
    private List<Integer> cards(Strategy archetype, IntPredicate allowed) {
        return archetype.items().stream()
                .filter(item -> book.items().get(item).kind() == Item.Kind.CARD && allowed.test(item))
                .filter(item -> book.items().get(item).role() != Item.Role.DRAWBACK)
                .toList();
    }

    private Strategy named(String tag) {
        return archetypes.stream()
                .filter(one -> one.name().equals(tag))
                .findFirst()
                .orElseThrow();
    }

    private String name(int item) {
        return book.items().get(item).name();
    }
}
