package cardclash.lab.analysis;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * Games that each draft by a fresh random list, and what they tell about every item.
 *
 * <p>An item's score is the mean outcome weighted by the chance that an item of its rank is taken. Its rank cannot
 * matter before it is offered, so only games that offered it count, each measured against the runs that got as far.
 * That removes noise without favouring the items that only survivors see.
 */
final class RandomLists {
    /** Every score starts from this many average games, so that a seldom seen item cannot lead by luck. */
    private static final int PRIOR_GAMES = 30;

    /** How a bot is built around a drafter. */
    interface Player<G extends Game<G>> {
        Bot<G> with(Drafter<G> drafter, int seed);
    }

    /** {@code gain} is the score less the mean outcome of all games. */
    record Score(int item, int games, Estimate score, Estimate gain) {}

    private final List<Played> games;
    private final Lists lists;
    private final int battles;

    /** Lists that begin with {@code shuffled} in a random order and end with {@code rest}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Lists(int seed, int[] shuffled, int[] rest) {
        int[] of(int gameIndex) {
            IntList order = new IntList();
            Arrays.stream(shuffled).forEach(order::add);
            order.shuffle(new Rng(Rng.derive(seed, gameIndex)));
            Arrays.stream(rest).forEach(order::add);
            return order.toArray();
        }

        int size() {
            return shuffled.length + rest.length;
        }

        int[] ranks(int gameIndex) {
            int[] order = of(gameIndex);
            int[] ranks = new int[order.length];
            for (int rank = 0; rank < order.length; rank++) {
                ranks[order[rank]] = rank;
            }
            return ranks;
        }
    }

    private RandomLists(List<Played> games, Lists lists, int battles) {
        this.games = games;
        this.lists = lists;
        this.battles = battles;
    }

    /** Plays lists that put {@code items} first, in a random order. */
    static <G extends Game<G>> RandomLists play(Study<G> study, String stream, int[] items, Player<G> player) {
        StudyBook<G> book = study.book();
        int[] rest = IntStream.range(0, book.items().size())
                .filter(item -> Arrays.stream(items).noneMatch(i -> i == item))
                .toArray();
        Lists lists = new Lists(study.seed(stream + " lists"), items, rest);
        List<Played> games = study.play(
                stream, study.games(), (index, seed) -> player.with(Drafters.priority(book, lists.of(index)), seed));
        return new RandomLists(games, lists, book.battles());
    }

    List<Played> games() {
        return games;
    }

    /** The shuffled items, best first. */
    List<Score> scores() {
        double[] weights = pickChanceByRank();
        double meanWeight =
                Arrays.stream(weights, 0, lists.shuffled().length).average().orElse(0);
        double[] expected = meanOutcomeByBattlesWon();
        SummaryStatistics[] lifts = new SummaryStatistics[lists.size()];
        Arrays.setAll(lifts, item -> new SummaryStatistics());
        for (Played game : games) {
            int[] ranks = lists.ranks(game.index());
            BitSet seen = new BitSet();
            for (Played.Offer offer : game.offers()) {
                double surprise = outcome(game) - expected[winsBefore(game, offer)];
                for (int item : offer.items()) {
                    if (!seen.get(item)) {
                        seen.set(item);
                        lifts[item].addValue((weights[ranks[item]] - meanWeight) * surprise);
                    }
                }
            }
        }
        return Arrays.stream(lists.shuffled())
                .mapToObj(item -> score(item, lifts[item], meanWeight, expected[0]))
                .sorted(Comparator.comparingDouble(score -> -score.gain().value()))
                .toList();
    }

    private static Score score(int item, SummaryStatistics lifts, double meanWeight, double meanOutcome) {
        int offered = (int) lifts.getN();
        if (offered < 2 || meanWeight == 0) {
            return new Score(
                    item,
                    offered,
                    new Estimate(meanOutcome, 0, 1).asPercent(),
                    new Estimate(0, -meanOutcome, 1 - meanOutcome).asDifference());
        }
        double totalWeight = meanWeight * (offered + PRIOR_GAMES);
        double gain = lifts.getSum() / totalWeight;
        double error = Math.sqrt(lifts.getSumsq()) / totalWeight;
        return new Score(
                item,
                offered,
                Estimate.normal(meanOutcome + gain, error).asPercent(),
                Estimate.normal(gain, error).asDifference());
    }

    private double[] pickChanceByRank() {
        double[] offered = new double[lists.size()];
        double[] chance = new double[lists.size()];
        for (Played game : games) {
            int[] ranks = lists.ranks(game.index());
            for (Played.Offer offer : game.offers()) {
                for (int item : offer.items()) {
                    offered[ranks[item]]++;
                    chance[ranks[item]] += item == offer.taken() ? 1 : 0;
                }
            }
        }
        Arrays.setAll(chance, rank -> chance[rank] / Math.max(1, offered[rank]));
        return chance;
    }

    /** At index n, the mean outcome of the games that won n battles or more. */
    private double[] meanOutcomeByBattlesWon() {
        return IntStream.rangeClosed(0, battles)
                .mapToDouble(wins -> games.stream()
                        .filter(game -> game.battlesWon() >= wins)
                        .mapToDouble(this::outcome)
                        .average()
                        .orElse(1))
                .toArray();
    }

    private int winsBefore(Played game, Played.Offer offer) {
        return (int) Math.min(
                battles,
                game.battles().stream()
                        .filter(fought -> fought.won() && fought.number() < offer.battle())
                        .count());
    }

    private double outcome(Played game) {
        return Math.min(1, game.battlesWon() / (double) battles);
    }
}
