package cardclash.auto.run;

import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Balance;
import cardclash.auto.content.Card;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Stat;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cards that can be drafted, and the drawing of a draft from them. */
public final class CardPool {
    private final Balance balance;
    private final List<Card> cards = new ArrayList<>();

    /** The places in {@link #cards} of those with each tag. */
    private final Map<String, IntList> tagged = new LinkedHashMap<>();
    /** By the hero's colour, then by card; in percent, so that a bonus loses nothing to rounding. */
    private final int[][] weightsByColour;

    CardPool(Content content) {
        balance = content.balance();
        for (Card card : content.cards()) {
            if (balance.weight(card) > 0) {
                cards.add(card);
            }
        }

        weightsByColour = new int[Colour.ALL.size()][cards.size()];
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            for (String tag : card.tags()) {
                tagged.computeIfAbsent(tag, unused -> new IntList()).add(i);
            }
            for (Colour colour : Colour.ALL) {
                boolean favoured = card.colour() == colour && colour != Colour.GREY;
                weightsByColour[colour.ordinal()][i] =
                        summable(100 * balance.weight(card) * (favoured ? balance.colourWeight() : 1));
            }
        }
    }

    private int summable(int weight) {
        return Math.min(weight, Integer.MAX_VALUE / cards.size());
    }

    List<Offer> draft(AutoRun run, Rng rng) {
        List<OwnedCard> deck = run.kit.deck();
        boolean opening = run.fight == 1;
        int slots = opening ? balance.firstCardOffers() : balance.cardOffers();
        int[] weights = weights(run);
        if (run.fight > AutoRun.FIGHTS) {
            leaveOutFaded(weights, run.fight - 1, slots);
        }
        int total = sum(weights);
        List<Offer> offers = new ArrayList<>(slots);
        for (int slot = 0; slot < slots; slot++) {
            int upgrade = !opening && slot == slots - 1 && rng.chance(upgradeChance(run)) ? upgradable(deck, rng) : -1;
            if (upgrade >= 0) {
                offers.add(new Offer(deck.get(upgrade).card(), upgrade));
            } else {
                int[] among = opening || slot > balance.drafting().buildOffers()
                        ? weights
                        : slot == 0 ? withinTags(weights, deck) : withinCommonestTags(weights, run.kit);
                int share = among == weights ? total : sum(among);
                int drawn = share == 0 ? draw(weights, total, rng) : draw(among, share, rng);
                total -= weights[drawn];
                weights[drawn] = 0;
                offers.add(new Offer(cards.get(drawn), -1));
            }
        }
        return offers;
    }

    private int[] weights(AutoRun run) {
        int[] usual = weightsByColour[run.hero().colour().ordinal()];
        int[] weights = usual.clone();
        int bonus = run.stat(Stat.OWNED_WEIGHT);
        for (int place = 0; bonus != 0 && place < run.kit.deck().size(); place++) {
            int index = cards.indexOf(run.kit.deck().get(place).card());
            if (index >= 0) {
                weights[index] = summable(usual[index] / 100 * (100 + bonus));
            }
        }
        return weights;
    }

    /** As far as enough cards are left to fill a draft. */
    private void leaveOutFaded(int[] weights, int fightsWon, int slots) {
        for (int i = 0, left = weights.length; i < weights.length && left > slots; i++) {
            if (cards.get(i).script.hasFadedAway(fightsWon)) {
                weights[i] = 0;
                left--;
            }
        }
    }

    /** The weights of the cards that share a tag with the deck, or of all if it has none. */
    private int[] withinTags(int[] weights, List<OwnedCard> deck) {
        int[] narrowed = new int[weights.length];
        List<IntList> done = new ArrayList<>();
        for (int place = 0; place < deck.size(); place++) {
            List<String> tags = deck.get(place).card().tags();
            for (int tag = 0; tag < tags.size(); tag++) {
                IntList alike = tagged.get(tags.get(tag));
                if (alike != null && !done.contains(alike)) {
                    done.add(alike);
                    for (int i = 0; i < alike.size(); i++) {
                        narrowed[alike.get(i)] = weights[alike.get(i)];
                    }
                }
            }
        }
        return done.isEmpty() ? weights : narrowed;
    }

    private int[] withinCommonestTags(int[] weights, Kit kit) {
        int[] narrowed = new int[weights.length];
        Map<String, Integer> counts = kit.tagCounts();
        int most = 1;
        for (Map.Entry<String, IntList> tag : tagged.entrySet()) {
            int held = counts.getOrDefault(tag.getKey(), 0);
            if (held > most) {
                most = held;
                narrowed = new int[weights.length];
            }
            for (int i = 0; held == most && i < tag.getValue().size(); i++) {
                narrowed[tag.getValue().get(i)] = weights[tag.getValue().get(i)];
            }
        }
        return narrowed;
    }

    private int upgradeChance(AutoRun run) {
        return run.stat(Stat.UPGRADES_CERTAIN) > 0
                ? 100
                : balance.upgradeChance() * (run.stat(Stat.UPGRADES_DOUBLED) > 0 ? 2 : 1);
    }

    private static int upgradable(List<OwnedCard> deck, Rng rng) {
        IntList places = new IntList();
        for (int place = 0; place < deck.size(); place++) {
            if (deck.get(place).canUpgrade()) {
                places.add(place);
            }
        }
        return places.isEmpty() ? -1 : places.get(rng.below(places.size()));
    }

    private static int sum(int[] weights) {
        int total = 0;
        for (int weight : weights) {
            total += weight;
        }
        return total;
    }

    private static int draw(int[] weights, int total, Rng rng) {
        int index = 0;
        for (int roll = rng.below(total); roll >= weights[index]; index++) {
            roll -= weights[index];
        }
        return index;
    }
}
