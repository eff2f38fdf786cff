package cardclash.lab.analysis;

import cardclash.bots.draft.Drafters;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The adaptive drafter where tags earn bonuses at stated counts, which a table of slopes cannot see: an item rises on the list with each of its kind that is held. */
final class BuildDrafter<G extends Game<G>> implements Planner<G> {
    /** So many of its kind lift an item by the list's whole length. */
    private static final double FULL_SET = 5;

    private static final int BEGUN = 2;
    private final StudyBook<G> book;
    private final int[] order;
    private final List<Strategy> strategies;

    BuildDrafter(StudyBook<G> book, int[] order, List<Strategy> strategies) {
        this.book = book;
        this.order = order;
        this.strategies = strategies;
    }

    @Override
    public int pick(G game, IntList options, Rng rng) {
        int[] holdings = Runs.holdings(book, game);
        double[] places = new double[order.length];
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
        for (Strategy strategy : strategies) {
            double lift = order.length * strategy.count(holdings) / FULL_SET;
            strategy.items().forEach(item -> places[item] -= lift);
        }
        int[] lifted = Arrays.stream(order)
                .boxed()
                .sorted(Comparator.comparingDouble(item -> places[item]))
                .mapToInt(item -> item)
                .toArray();
        return Drafters.priority(book, lifted).pick(game, options, rng);
    }

    @Override
    public Optional<Plan> leader(int battle, int[] holdings) {
        return strategies.stream()
                .filter(strategy -> strategy.count(holdings) >= BEGUN)
                .max(Comparator.comparingInt(strategy -> strategy.count(holdings)))
                .map(Plan::of);
    }
}
