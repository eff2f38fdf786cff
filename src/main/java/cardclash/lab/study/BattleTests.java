package cardclash.lab.study;

import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import java.util.List;

/** Single battles of made-up decks, against enemies scaled so that a deck of filler wins about 40%. */
record BattleTests<G extends Game<G>>(Study<G> study) {

    private static final int CALIBRATION_TESTS = 300;
    private static final double FILLER_WIN_RATE = 0.4;
    private static final double CLOSE_ENOUGH = 0.03;
    private static final int SCALE_STREAM = 1 << 21;
    private static final int MOST_HP_PERCENT = 3200;
    /** A made-up deck may be unable to attack or to die, which is no fault of the rules. */
    private static final int STALEMATE_ACTIONS = 1000;

    /** A deck of one card can jump past the target between two percentages, so some tests may take the next one up. */
    private record Scale(int hpPercent, int chanceOfOneMore) {
        int forSeed(int seed) {
            return hpPercent + (new Rng(Rng.derive(seed, SCALE_STREAM)).chance(chanceOfOneMore) ? 1 : 0);
        }
    }

    double[] run(String stream, int[] items, int number, int count) {
        return run(stream, items, number, study.memo("enemy HP at " + number, () -> calibrate(number)), count);
    }

    private double[] run(String stream, int[] items, int number, Scale scale, int count) {
        StudyBook<G> book = study.book();
        IntList deck = padded(items);
        double[] wins = new double[count];
        int streamSeed = study.seed(stream);
        study.workers().run(stream, count, () -> wins, (results, index) -> {
            String seedText = Study.seedText(streamSeed, index);
            int seed = Seeds.of(seedText);
            try {
                G game = book.battle(deck.copy(), number, scale.forSeed(seed), seed);
                results[index] = new Runner<>(book, game, Bots.greedy(book, Study.botSeed(seed)), study.actionLimit())
                                .winsWithin(STALEMATE_ACTIONS)
                        ? 1
                        : 0;
            } catch (RuntimeException problem) {
                study.defect(stream, index, seedText, "", problem);
            }
        });
        return wins;
    }

    double[] margins(String stream, int count, BotMaker<G> maker, SeededTask<G> battles) {
        StudyBook<G> book = study.book();
        List<Double> margins = study.map(stream, count, (index, seed) -> {
            try {
                G game = battles.run(index, seed);
                new Runner<>(book, game, maker.make(index, Study.botSeed(seed)), study.actionLimit())
                        .winsWithin(STALEMATE_ACTIONS);
                return (book.ownHealth(game) - book.enemyHealth(game)) / 1000.0;
            } catch (RuntimeException problem) {
                study.defect(stream, index, Study.seedText(study.seed(stream), index), "", problem);
                return -1.0;
            }
        });
        return margins.stream().mapToDouble(margin -> margin).toArray();
    }

    private IntList padded(int[] items) {
        IntList deck = new IntList();
        int cards = 0;
        for (int item : items) {
            deck.add(item);
            cards += study.book().items().get(item).kind() == Item.Kind.CARD ? 1 : 0;
        }
        for (int size = study.deckSize(); cards < size; cards++) {
            deck.add(study.book().filler());
        }
        return deck;
    }

    /** Bisects on a log scale. */
    private Scale calibrate(int number) {
        int easy = 0;
        int hard = MOST_HP_PERCENT + 1;
        double easyRate = 1;
        double hardRate = 0;
        for (int percent = 100; hard - easy > 1; percent = (int) Math.sqrt((easy + 1.0) * (hard - 1))) {
            Scale scale = new Scale(percent, 0);
            double rate = Estimate.mean(run("calibration", new int[0], number, scale, CALIBRATION_TESTS))
                    .value();
            if (Math.abs(rate - FILLER_WIN_RATE) <= CLOSE_ENOUGH) {
                return scale;
            }
            if (rate > FILLER_WIN_RATE) {
                easy = percent;
                easyRate = rate;
            } else {
                hard = percent;
                hardRate = rate;
            }
        }
        return new Scale(
                Math.max(1, easy), (int) Math.round(100 * (easyRate - FILLER_WIN_RATE) / (easyRate - hardRate)));
    }
}
