package cardclash.lab.model;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.playbook.DraftBook;
import cardclash.lab.study.Played;
import java.util.ArrayList;
import java.util.List;

/** Battles split 70/15/15 by game, so that no run is on both sides of a split. */
public record Dataset(int itemCount, int battles, List<Sample> training, List<Sample> validation, List<Sample> test) {
    /** Games are dealt out in this cycle, of which the first 14 train and the next 3 validate. */
    private static final int CYCLE = 20;

    private static final int TRAINING = 14;
    private static final int VALIDATION = 3;

    public static Dataset of(DraftBook<?> book, List<Played> games) {
        Dataset data = new Dataset(
                book.items().size(), book.battles(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int game = 0; game < games.size(); game++) {
            // Stepping by 7 spreads each part through the cycle, so a few games are enough to fill all three.
            int place = (game * 7 + CYCLE - 1) % CYCLE;
            List<Sample> part =
                    place < TRAINING ? data.training : place < TRAINING + VALIDATION ? data.validation : data.test;
            for (Played.Fought fought : games.get(game).battles()) {
                part.add(new Sample(game, fought.holdings(), Math.min(fought.number(), book.battles()), fought.won()));
            }
        }
        return data;
    }

    /** The same battles with their outcomes dealt out afresh: a control in which there is nothing to learn. */
    public Dataset shuffled(int seed) {
        Rng rng = new Rng(seed);
        return new Dataset(itemCount, battles, shuffled(training, rng), shuffled(validation, rng), shuffled(test, rng));
    }

    private static List<Sample> shuffled(List<Sample> samples, Rng rng) {
        IntList outcomes = new IntList();
        samples.forEach(sample -> outcomes.add(sample.won() ? 1 : 0));
        outcomes.shuffle(rng);
        List<Sample> relabelled = new ArrayList<>();
        for (Sample sample : samples) {
            relabelled.add(new Sample(
                    sample.game(), sample.holdings(), sample.battle(), outcomes.get(relabelled.size()) == 1));
        }
        return relabelled;
    }
}
