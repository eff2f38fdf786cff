package cardclash.lab.model;

import cardclash.bots.draft.DeckValue;

/** Tells how likely a deck is to win the battle of a given number. Threads may share one. */
public interface Predictor {
    double logOdds(int[] copiesByItem, int battle);

    default double chance(int[] copiesByItem, int battle) {
        return Net.sigmoid(logOdds(copiesByItem, battle));
    }

    /** Values a deck by its mean chance over the battles that remain. */
    default DeckValue meanChance(int battles) {
        return meanOverRest(battles, this::chance);
    }

    /** Values a deck by its mean log-odds, which keeps an additive model's verdict on an item free of the deck. */
    default DeckValue meanLogOdds(int battles) {
        return meanOverRest(battles, this::logOdds);
    }

    private static DeckValue meanOverRest(int battles, DeckValue inOneBattle) {
        return (copies, next) -> {
            int first = Math.min(next, battles);
            double sum = 0;
            for (int battle = first; battle <= battles; battle++) {
                sum += inOneBattle.of(copies, battle);
            }
            return sum / (battles - first + 1);
        };
    }
}
