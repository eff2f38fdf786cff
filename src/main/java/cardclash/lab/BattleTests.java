package cardclash.lab;

import cardclash.bots.Bots;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Item;
import cardclash.core.Playbook;
import cardclash.core.Seeds;

/** Single battles of made-up decks, against enemies scaled so that a deck of filler wins about 40%. */
record BattleTests<G extends Game<G>>(Study<G> study) {
    private static final int DECK_SIZE = 10;
    private static final int CALIBRATION_TESTS = 300;
    private static final double FILLER_WIN_RATE = 0.4;
    private static final int MOST_HP_PERCENT = 3200;

    double[] run(String stream, int[] items, int number, int count) {
        return run(stream, items, number, hpPercent(number), count);
    }

    int hpPercent(int number) {
        return study.memo("enemy HP at " + number, () -> calibrate(number));
    }

    private double[] run(String stream, int[] items, int number, int hpPercent, int count) {
        Playbook<G> book = study.book();
        IntList deck = padded(items);
        double[] wins = new double[count];
        int streamSeed = study.seed(stream);
        study.workers().run(stream, count, () -> wins, (results, index) -> {
            String seedText = Study.seedText(streamSeed, index);
            int seed = Seeds.of(seedText);
            try {
                G game = book.battle(deck.copy(), number, hpPercent, seed);
                results[index] =
                        new Runner<>(book, game, Bots.player(book, Study.botSeed(seed)), study.actionLimit()).fight()
                                ? 1
                                : 0;
            } catch (RuntimeException problem) {
                study.defect(stream, index, seedText, "", problem);
            }
        });
        return wins;
    }

    private IntList padded(int[] items) {
        IntList deck = new IntList();
        int cards = 0;
        for (int item : items) {
            deck.add(item);
            cards += study.book().items().get(item).kind() == Item.Kind.CARD ? 1 : 0;
        }
        for (int size = study.option("deck", DECK_SIZE); cards < size; cards++) {
            deck.add(study.book().filler());
        }
        return deck;
    }

    /** Bisects on a log scale, and keeps the closest step, since a win rate can jump past the target. */
    private int calibrate(int number) {
        int low = 1;
        int high = MOST_HP_PERCENT;
        int best = 100;
        double bestMiss = 1;
        for (int percent = 100; low <= high && bestMiss > 0.03; percent = (int) Math.sqrt((double) low * high)) {
            double rate = Estimate.mean(run("calibration", new int[0], number, percent, CALIBRATION_TESTS))
                    .value();
            if (Math.abs(rate - FILLER_WIN_RATE) < bestMiss) {
                bestMiss = Math.abs(rate - FILLER_WIN_RATE);
                best = percent;
            }
            if (rate > FILLER_WIN_RATE) {
                low = percent + 1;
            } else {
                high = percent - 1;
            }
        }
        return best;
    }
}
