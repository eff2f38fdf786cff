package cardclash.lab.analysis;

import cardclash.core.data.Rng;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Picks the pairs of one stage that are worth a full test. Each is scored by how far its wins stray from what its two
 * cards promise alone. A large pool is first thinned with decks of several cards, since a battle with four cards
 * tries six pairs at once.
 */
final class PairScreen {
    private static final int SHORTLIST_PER_CONFIRMED = 4;
    private static final int MOST_CARDS_IN_A_MIX = 4;
    private static final int FITTING_ROUNDS = 30;

    private final Study<?> study;
    private final Stage stage;
    private final int copies;
    private final int[] cards;
    private final int tests;
    private final Map<CardPair, Surprise> surprises = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Mix(int[] cards, double won) {}

    /** Wins above expectation, and the variance that chance alone would give them. */
    private record Surprise(double excess, double variance) {
        static Surprise of(double wins, int tests, double logOdds) {
            double chance = DeckResults.logistic(logOdds);
            return new Surprise(wins - tests * chance, tests * chance * (1 - chance));
        }

        Surprise plus(Surprise other) {
            return new Surprise(excess + other.excess, variance + other.variance);
        }
    }

    PairScreen(Study<?> study, Stage stage, int copies) {
        this.study = study;
        this.stage = stage;
        this.copies = copies;
        cards = DeckResults.cards(study.book());
        tests = Math.max(1, study.cells() / 10);
    }

    static int[] deck(int copies, int... cards) {
        return IntStream.range(0, copies * cards.length)
                .map(place -> cards[place / copies])
                .toArray();
    }

    /** The most and the least promising pairs, {@code count} of each. */
    List<CardPair> extremes(int count) {
        List<CardPair> pairs = CardPair.among(cards);
        if (pairs.size() <= 2L * count) {
            return pairs;
        }
        if (pairs.size() > 2L * count * SHORTLIST_PER_CONFIRMED) {
            tryInMixes(pairs.size());
            pairs = CardPair.extremes(pairs, this::score, count * SHORTLIST_PER_CONFIRMED);
        }
        tryAlone(pairs);
        return CardPair.extremes(pairs, this::score, count);
    }

    private double score(CardPair pair) {
        Surprise surprise = surprises.getOrDefault(pair, new Surprise(0, 0));
        return surprise.excess() / Math.sqrt(surprise.variance() + 1);
    }

    private void tryAlone(List<CardPair> pairs) {
        double neither = test(study.cells()).logOdds();
        List<Double> singles = study.map(
                "pair screen",
                cards.length,
                (i, seed) -> test(3 * tests, cards[i]).logOdds());
        List<DeckResults> cells = study.map(
                "pair screen",
                pairs.size(),
                (i, seed) -> test(tests, pairs.get(i).first(), pairs.get(i).second()));
        // Every pair meets the same few seeds, so their luck is taken out by the filler deck's result on them.
        double luck = test(tests).logOdds() - neither;
        double singlesBase = test(3 * tests).logOdds();
        for (int i = 0; i < pairs.size(); i++) {
            CardPair pair = pairs.get(i);
            double promised = neither
                    + luck
                    - 2 * singlesBase
                    + singles.get(Arrays.binarySearch(cards, pair.first()))
                    + singles.get(Arrays.binarySearch(cards, pair.second()));
            surprises.merge(pair, Surprise.of(cells.get(i).wins(), tests, promised), Surprise::plus);
        }
    }

    private DeckResults test(int count, int... held) {
        return DeckResults.test(study, "pair screen", stage, count, deck(copies, held));
    }

    private void tryInMixes(int pairCount) {
        int size = Math.max(2, Math.min(Math.min(MOST_CARDS_IN_A_MIX, cards.length), study.deckSize() / copies));
        int battles = Math.toIntExact((long) pairCount * tests / (size * (size - 1) / 2));
        List<Mix> mixes = study.map("pair mixes " + stage.label(), battles, (index, seed) -> {
            Rng rng = new Rng(seed);
            int[] held = IntStream.generate(() -> rng.below(cards.length))
                    .distinct()
                    .limit(size)
                    .map(i -> cards[i])
                    .toArray();
            return new Mix(
                    held,
                    DeckResults.test(study, "pair mix " + index, stage, 1, deck(copies, held))
                            .wins());
        });
        double[] strengths = fitStrengths(mixes, size);
        for (Mix mix : mixes) {
            Surprise surprise = Surprise.of(mix.won(), 1, promised(mix, strengths));
            CardPair.among(mix.cards()).forEach(pair -> surprises.merge(pair, surprise, Surprise::plus));
        }
    }

    /** Logistic regression of wins on the cards held, by Newton steps damped for the cards that share a deck. */
    private double[] fitStrengths(List<Mix> mixes, int size) {
        double[] strengths = new double[study.book().items().size()];
        for (int round = 0; round < FITTING_ROUNDS; round++) {
            double[] slope = new double[strengths.length];
            double[] curvature = new double[strengths.length];
            for (Mix mix : mixes) {
                Surprise surprise = Surprise.of(mix.won(), 1, promised(mix, strengths));
                for (int card : mix.cards()) {
                    slope[card] += surprise.excess();
                    curvature[card] += surprise.variance();
                }
            }
            for (int card : cards) {
                strengths[card] += slope[card] / (size * (curvature[card] + 1));
            }
        }
        return strengths;
    }

    private static double promised(Mix mix, double[] strengths) {
        double logOdds = 0;
        for (int card : mix.cards()) {
            logOdds += strengths[card];
        }
        return logOdds;
    }
}
