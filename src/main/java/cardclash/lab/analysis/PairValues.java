package cardclash.lab.analysis;

import cardclash.bots.draft.DeckValue;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Values a deck as the sum, over all its pairs of cards, of the win rate of a test deck that holds the pair. */
final class PairValues implements DeckValue {
    private final StudyBook<?> book;
    private final Map<Stage, double[][]> winRates;

    /** For each stage, a win rate by the two items. */
    PairValues(StudyBook<?> book, Map<Stage, double[][]> winRates) {
        this.book = book;
        this.winRates = winRates;
    }

    @Override
    public double of(int[] copiesByItem, int battleNumber) {
        double[][] rates = Objects.requireNonNull(winRates.get(Stage.nearest(book, battleNumber)));
        int[] held = IntStream.range(0, copiesByItem.length)
                .filter(item -> copiesByItem[item] > 0 && isCard(item))
                .toArray();
        double sum = 0;
        for (int a : held) {
            for (int b : held) {
                sum += rates[a][b] * copiesByItem[a] * (copiesByItem[b] - (a == b ? 1 : 0)) / 2;
            }
        }
        return sum;
    }

    /** Chooses among cards by this value. Whether to take a card at all, and all else, is left to the list. */
    <G extends Game<G>> Drafter<G> drafter(StudyBook<G> playbook, int[] order) {
        Drafter<G> byList = Drafters.priority(playbook, order);
        Drafter<G> byPairs = Drafters.byValue(playbook, this);
        return (game, options, rng) -> {
            int listed = byList.pick(game, options, rng);
            if (!isCard(playbook.itemTaken(game, listed))) {
                return listed;
            }
            IntList cards = new IntList();
            cards.add(listed);
            Arrays.stream(options.toArray())
                    .filter(option -> option != listed && isCard(playbook.itemTaken(game, option)))
                    .forEach(cards::add);
            return byPairs.pick(game, cards, rng);
        };
    }

    private boolean isCard(int item) {
        return item >= 0 && book.items().get(item).kind() == Item.Kind.CARD;
    }
}
