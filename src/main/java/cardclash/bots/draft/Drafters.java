package cardclash.bots.draft;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.DraftBook;
import cardclash.core.playbook.Item;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Drafters that rate items without playing any battle, and leave all other options to {@link Habits}. */
public final class Drafters {
    private Drafters() {}

    /** Takes the offered item highest in {@code order}. One from the list's worse half is declined if it can be. */
    public static <G extends Game<G>> Drafter<G> priority(DraftBook<G> book, int[] order) {
        int offered = 0;
        for (Item item : book.items()) {
            offered += item.offered() ? 1 : 0;
        }
        double[] appeal = new double[book.items().size()];
        Arrays.fill(appeal, -appeal.length - 1);
        int rank = 0;
        for (int item : order) {
            appeal[item] = offered / 2 - rank;
            rank += book.items().get(item).offered() ? 1 : 0;
        }
        return (game, options, rng) -> pick(book, game, options, rng, item -> appeal[item]);
    }

    /** Drafts by the mode's {@link Ranking}, or at random if it has none. */
    public static <G extends Game<G>> Drafter<G> seasoned(DraftBook<G> book) {
        IntList order = Ranking.of(book.items());
        return order.isEmpty() ? random(book) : priority(book, order.toArray());
    }

    /** Rates the items anew, by chance, at every pick. */
    public static <G extends Game<G>> Drafter<G> random(DraftBook<G> book) {
        return (game, options, rng) -> pick(book, game, options, rng, item -> rng.next());
    }

    /** Takes the item that leaves the best holdings, the first of equals. One that worsens them is declined if it can be. */
    public static <G extends Game<G>> Drafter<G> byValue(DraftBook<G> book, DeckValue value) {
        return (game, options, rng) -> {
            IntList held = new IntList();
            book.holdings(game, held);
            int[] copies = new int[book.items().size()];
            for (int i = 0; i < held.size(); i++) {
                copies[held.get(i)]++;
            }
            int battle = Math.min(book.battles(), book.battlesWon(game) + 1);
            double now = value.of(copies, battle);
            return pick(book, game, options, rng, item -> {
                copies[item]++;
                double then = value.of(copies, battle);
                copies[item]--;
                return then - now;
            });
        };
    }

    /** An item's appeal is negative if doing without it is better. */
    private static <G extends Game<G>> int pick(
            DraftBook<G> book, G game, IntList options, Rng rng, IntToDoubleFunction appeal) {
        Habits<G> habits = new Habits<>(book);
        int rescue = habits.rescue(game, options, rng);
        if (rescue != Options.NONE) {
            return rescue;
        }
        int best = Options.NONE;
        double highest = 0;
        for (int i = 0; i < options.size(); i++) {
            int item = book.itemTaken(game, options.get(i));
            if (item >= 0) {
                double rating = appeal.applyAsDouble(item);
                if (best == Options.NONE || rating > highest) {
                    best = options.get(i);
                    highest = rating;
                }
            }
        }
        if (best == Options.NONE) {
            return habits.choose(game, options, rng);
        }
        int other = highest < 0 ? habits.instead(game, options, rng) : Options.NONE;
        return other == Options.NONE ? best : other;
    }
}
