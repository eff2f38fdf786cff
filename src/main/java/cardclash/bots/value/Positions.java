package cardclash.bots.value;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.Gauges;
import cardclash.core.playbook.Item;
import java.util.ArrayList;
import java.util.List;

/** Takes positions apart, in the one way that both training and play use. Each thread needs its own. */
public final class Positions<G extends Game<G>> {
    /** Hears a position's parts. */
    public interface Reader {
        /** {@code piece} is a place in {@link #pieces}. */
        void piece(int piece, double weight);

        void trait(String name, double value);
    }

    /** A card counts by its share of the deck, and as 1 in a deck of this size. */
    private static final double USUAL_DECK = 10;
    /** No figure counts for more than this many times its scale, so that a pack cannot throw the estimate. */
    private static final double FURTHEST = 3;

    private static final int CREDITS_SCALE = 2000;
    private static final int DECK_SCALE = 30;

    private final CoachBook<G> book;
    private final IntList held = new IntList();
    private final IntList levels = new IntList();

    public Positions(CoachBook<G> book) {
        this.book = book;
    }

    /** The traits of each item, and then those of an upgrade of each. */
    public static List<List<Trait>> pieces(CoachBook<?> book) {
        List<List<Trait>> pieces = new ArrayList<>();
        for (Item item : book.items()) {
            pieces.add(Trait.of(item));
        }
        for (Item item : book.items()) {
            pieces.add(Trait.ofUpgrade(item));
        }
        return pieces;
    }

    /** From 0 at the first battle to 1 at the last. */
    public double progress(G game) {
        return Math.min(1, book.battlesWon(game) / (book.battles() - 1.0));
    }

    public void read(G game, int credits, Reader out) {
        List<Item> items = book.items();
        book.holdings(game, held);
        book.levels(game, levels);
        int cards = 0;
        for (int i = 0; i < held.size(); i++) {
            cards += items.get(held.get(i)).kind() == Item.Kind.CARD ? 1 : 0;
        }
        for (int i = 0; i < held.size(); i++) {
            double weight = items.get(held.get(i)).kind() == Item.Kind.CARD ? USUAL_DECK / cards : 1;
            out.piece(held.get(i), weight);
            if (i < levels.size() && levels.get(i) > 0) {
                out.piece(items.size() + held.get(i), weight * levels.get(i));
            }
        }
        Gauges gauges = new Gauges() {
            @Override
            public void figure(String name, int value, int scale) {
                double share = Math.max(0, Math.min(FURTHEST, (double) value / scale));
                if (share > 0) {
                    out.trait(name + Trait.AMOUNT, share);
                    out.trait(name, Math.sqrt(share));
                }
            }

            @Override
            public void fact(String name) {
                out.trait(name.isEmpty() ? "none" : name, 1);
            }
        };
        gauges.fact(Weights.BASE);
        gauges.fact("battle-" + Math.min(book.battles(), book.battlesWon(game) + 1));
        gauges.figure("cards", cards, DECK_SCALE);
        gauges.figure("credits", credits, CREDITS_SCALE);
        book.gauge(game, gauges);
    }
}
