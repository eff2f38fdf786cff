package cardclash.lab.model;

import cardclash.bots.draft.DeckValue;
import java.util.Arrays;
import java.util.List;

/** What a model is told of a deck and a battle. */
public final class Encoding {
    private static final int COPY_BITS = 3;
    private static final int STAGES = 3;

    private interface Writer {
        void write(int[] copies, int battle, Inputs out);
    }

    private final int width;
    private final Writer writer;

    private Encoding(int width, Writer writer) {
        this.width = width;
        this.writer = writer;
    }

    int width() {
        return width;
    }

    Inputs of(int[] copiesByItem, int battle) {
        Inputs inputs = new Inputs();
        writer.write(copiesByItem, battle, inputs);
        return inputs;
    }

    /** "Has at least 1, 2, 3 copies" of each item, and the battle number one-hot. A relic sets only its first bit. */
    public static Encoding bits(Dataset data) {
        int deckWidth = data.itemCount() * COPY_BITS;
        return new Encoding(deckWidth + data.battles(), (copies, battle, out) -> {
            for (int item = 0; item < copies.length; item++) {
                for (int bit = 0; bit < Math.min(copies[item], COPY_BITS); bit++) {
                    out.add(item * COPY_BITS + bit, 1);
                }
            }
            out.add(deckWidth + battle - 1, 1);
        });
    }

    /** Each item's share of the deck and no battle number. One copy in a deck of the usual size counts 1. */
    public static Encoding shares(Dataset data) {
        double usualSize = data.training().stream()
                .mapToInt(sample -> sample.holdings().length)
                .average()
                .orElse(1);
        return new Encoding(data.itemCount(), (copies, battle, out) -> {
            int size = Arrays.stream(copies).sum();
            for (int item = 0; item < copies.length; item++) {
                if (copies[item] > 0) {
                    out.add(item, usualSize * copies[item] / size);
                }
            }
        });
    }

    /** Copies of each item. Without a hidden layer, this gives an item one worth, whatever the deck or battle. */
    public static Encoding copies(Dataset data) {
        return copiesByStage(data, 1);
    }

    /** As {@link #copies}, but an item has one worth for each third of the run. */
    public static Encoding copiesByStage(Dataset data) {
        return copiesByStage(data, STAGES);
    }

    private static Encoding copiesByStage(Dataset data, int stages) {
        return new Encoding(data.itemCount() * stages, (copies, battle, out) -> {
            int stage = (battle - 1) * stages / data.battles();
            for (int item = 0; item < copies.length; item++) {
                if (copies[item] > 0) {
                    out.add(item * stages + stage, copies[item]);
                }
            }
        });
    }

    /** One input for each summary of a deck, centred by battle and scaled to unit spread on the training games. */
    public static Encoding summaries(Dataset data, List<DeckValue> summaries) {
        List<DeckValue> scaled =
                summaries.stream().map(summary -> standardised(data, summary)).toList();
        return new Encoding(scaled.size(), (copies, battle, out) -> {
            for (int i = 0; i < scaled.size(); i++) {
                out.add(i, scaled.get(i).of(copies, battle));
            }
        });
    }

    private static DeckValue standardised(Dataset data, DeckValue summary) {
        double[] means = new double[data.battles() + 1];
        int[] counts = new int[means.length];
        double squares = 0;
        for (Sample sample : data.training()) {
            int battle = sample.battle();
            double value = summary.of(sample.copiesByItem(data.itemCount()), battle);
            double step = value - means[battle];
            means[battle] += step / ++counts[battle];
            squares += step * (value - means[battle]);
        }
        double scale = squares < 1e-12 ? 0 : Math.sqrt(data.training().size() / squares);
        return (copies, battle) -> counts[battle] == 0 ? 0 : (summary.of(copies, battle) - means[battle]) * scale;
    }
}
