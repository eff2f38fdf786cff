package cardclash.bots.value;

import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import java.util.ArrayList;
import java.util.List;

/** The chance that a steady player wins the run from a position. It never changes, so threads may share one. */
public final class Evaluation<G extends Game<G>> {
    public static final int CERTAIN = 1000;

    private final CoachBook<G> book;
    private final Weights weights;
    /** The summed rows of each of {@link Positions#pieces}. */
    private final List<double[]> pieces = new ArrayList<>();

    public Evaluation(CoachBook<G> book, Weights weights) {
        this.book = book;
        this.weights = weights;
        for (List<Trait> traits : Positions.pieces(book)) {
            double[] sums = new double[Weights.WIDTH];
            for (Trait trait : traits) {
                add(sums, weights.of(trait.name()), trait.value());
            }
            pieces.add(sums);
        }
    }

    /** The one that was learned for the book's edition, or else for the latest before it. */
    public static <G extends Game<G>> Evaluation<G> shipped(CoachBook<G> book) {
        return new Evaluation<>(book, Weights.read(book.mode().ruleset().packs().learned(book.evaluations())));
    }

    public CoachBook<G> book() {
        return book;
    }

    /** In thousandths. A run that is won stays won. */
    public int chance(G game) {
        Game<G> end = game.conclusion();
        return end.won() ? CERTAIN : end.over() ? 0 : chanceOf(logOdds(game));
    }

    public static int chanceOf(double logOdds) {
        return (int) (CERTAIN / (1 + Math.exp(-logOdds)) + 0.5);
    }

    /** Past a run's goal, it goes on as if the last battle were still to come. */
    public double logOdds(G game) {
        return logOdds(game, book.credits(game));
    }

    /** As if the player had so many credits. */
    public double logOdds(G game, int credits) {
        double[] sums = new double[Weights.WIDTH];
        Positions<G> positions = new Positions<>(book);
        positions.read(game, credits, new Positions.Reader() {
            @Override
            public void piece(int piece, double weight) {
                add(sums, pieces.get(piece), weight);
            }

            @Override
            public void trait(String name, double value) {
                add(sums, weights.of(name), value);
            }
        });
        return Weights.logOdds(sums, positions.progress(game));
    }

    /** What an item adds by itself, at this point of a run. Only items of one kind compare. */
    public double merit(int item, G game) {
        double progress = new Positions<>(book).progress(game);
        return pieces.get(item)[0] * (1 - progress) + pieces.get(item)[1] * progress;
    }

    /** How much more two items are worth together than apart, in no unit. */
    public double synergy(int item, int other) {
        double total = 0;
        for (int i = Weights.FIRST_FACTOR; i < Weights.WIDTH; i++) {
            total += Weights.sign(i) * pieces.get(item)[i] * pieces.get(other)[i];
        }
        return total;
    }

    private static void add(double[] sums, double[] row, double times) {
        for (int i = 0; i < Weights.WIDTH; i++) {
            sums[i] += row[i] * times;
        }
    }
}
