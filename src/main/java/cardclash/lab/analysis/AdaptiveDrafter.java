package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Takes whatever raises the best of all plans' chances most, and follows the priority list where nothing does. */
final class AdaptiveDrafter<G extends Game<G>> implements Planner<G> {
    /** One stray card is not a plan. */
    private static final int COMMITTED = 2;

    private final StudyBook<G> book;
    private final Drafter<G> priority;
    private final List<Strategy> strategies;
    private final List<WinTable> tables;
    /** For each table, where its plan's parts are in {@link #strategies}. */
    private final int[][] parts;

    AdaptiveDrafter(StudyBook<G> book, int[] order, List<WinTable> tables) {
        this.book = book;
        this.tables = tables;
        priority = Drafters.priority(book, order);
        strategies = tables.stream()
                .flatMap(table -> table.plan().parts().stream())
                .distinct()
                .toList();
        parts = tables.stream()
                .map(table -> table.plan().parts().stream()
                        .mapToInt(strategies::indexOf)
                        .toArray())
                .toArray(int[][]::new);
    }

    private record Standing(WinTable table, double chance, int held, boolean committed) {
        double heldPerPart() {
            return (double) held / table.plan().parts().size();
        }
    }

    @Override
    public int pick(G game, IntList options, Rng rng) {
        int[] holdings = Runs.holdings(book, game);
        int battle = book.battlesWon(game) + 1;
        double[] scores = new double[options.size()];
        double best = 0;
        for (int i = 0; i < scores.length; i++) {
            int item = book.itemTaken(game, options.get(i));
            if (item >= 0) {
                scores[i] = standings(battle, with(holdings, item)).stream()
                        .mapToDouble(Standing::chance)
                        .max()
                        .orElse(0);
                best = Math.max(best, scores[i]);
            }
        }
        IntList shortlist = new IntList();
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] >= best || book.itemTaken(game, options.get(i)) < 0) {
                shortlist.add(options.get(i));
            }
        }
        return priority.pick(game, shortlist, rng);
    }

    /**
     * The top scorer among the plans that these holdings have begun. Where the tables cannot tell plans apart, it is
     * the one with the most items held, so that luck in the fit does not crown a favourite.
     */
    @Override
    public Optional<Plan> leader(int battle, int[] holdings) {
        List<Standing> begun =
                standings(battle, holdings).stream().filter(Standing::committed).toList();
        return begun.stream()
                .max(Comparator.comparingDouble(Standing::chance))
                .flatMap(top -> begun.stream()
                        .filter(rival -> top.chance() - rival.chance()
                                <= Math.hypot(
                                        top.table().margin(top.chance()),
                                        rival.table().margin(rival.chance())))
                        .max(Comparator.comparingDouble(Standing::heldPerPart).thenComparingDouble(Standing::chance)))
                .map(standing -> standing.table().plan());
    }

    /** Every single strategy is in the running; a pair only once the deck really mixes the two. */
    private List<Standing> standings(int battle, int[] holdings) {
        int[] held = new int[strategies.size()];
        Arrays.setAll(held, strategy -> strategies.get(strategy).count(holdings));
        List<Standing> standings = new ArrayList<>();
        for (int plan = 0; plan < parts.length; plan++) {
            int[] counts = new int[parts[plan].length];
            int total = 0;
            boolean committed = true;
            for (int part = 0; part < counts.length; part++) {
                counts[part] = held[parts[plan][part]];
                total += counts[part];
                committed &= counts[part] >= COMMITTED;
            }
            if (committed || counts.length == 1) {
                WinTable table = tables.get(plan);
                standings.add(new Standing(table, table.chance(battle, counts), total, committed));
            }
        }
        return standings;
    }

    static int[] with(int[] holdings, int item) {
        int[] more = Arrays.copyOf(holdings, holdings.length + 1);
        more[holdings.length] = item;
        return more;
    }
}
