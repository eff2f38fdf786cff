package cardclash.lab.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Two different items, the lower number first. */
record CardPair(int first, int second) {
    static CardPair of(int a, int b) {
        return new CardPair(Math.min(a, b), Math.max(a, b));
    }

    static List<CardPair> among(int[] cards) {
        List<CardPair> pairs = new ArrayList<>();
        for (int i = 0; i < cards.length; i++) {
            for (int j = i + 1; j < cards.length; j++) {
                pairs.add(of(cards[i], cards[j]));
            }
        }
        return pairs;
    }

    /** The {@code count} highest and the {@code count} lowest by score, or all when that is no fewer. */
    static List<CardPair> extremes(List<CardPair> pairs, ToDoubleFunction<CardPair> score, int count) {
        if (pairs.size() <= 2L * count) {
            return pairs;
        }
        List<CardPair> sorted = new ArrayList<>(pairs);
        sorted.sort(Comparator.comparingDouble(score));
        sorted.subList(count, sorted.size() - count).clear();
        return sorted;
    }
}
