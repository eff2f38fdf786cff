package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One visit's stock. Sold items keep their place, so that the shelf does not shift under a finger. */
public final class Shop {
    public static final int REFRESH_PRICE = 20;
    static final int REFRESHES = 2;
    static final int MAX_CARDS = 6;
    static final int MAX_RELICS = 4;

    List<Card> cards = List.of();
    List<Relic> relics = List.of();
    /** A bit for each card sold. */
    int sold;
    /** The place of the relic bought, or -1. */
    int relicBought = -1;

    int refreshesLeft = REFRESHES;

    Shop copy() {
        Shop copy = new Shop();
        copy.cards = cards;
        copy.relics = relics;
        copy.sold = sold;
        copy.relicBought = relicBought;
        copy.refreshesLeft = refreshesLeft;
        return copy;
    }

    public List<Card> cards() {
        return Collections.unmodifiableList(cards);
    }

    public List<Relic> relics() {
        return Collections.unmodifiableList(relics);
    }

    public boolean isSold(int offer) {
        return (sold >> offer & 1) != 0;
    }
    /** The place of the relic bought on this visit, or -1. */
    public int relicBought() {
        return relicBought;
    }

    public int refreshesLeft() {
        return refreshesLeft;
    }

    public static int price(Card card) {
        return card.rarity == Rarity.COMMON ? 40 : card.rarity == Rarity.UNCOMMON ? 70 : 110;
    }

    /** The price of an upgrade or a removal, after so many have been bought in the run. */
    static int servicePrice(int bought) {
        return 50 + 25 * bought;
    }

    void stock(Forge mode, Player player, int floor, Rng rng) {
        cards = new ArrayList<>();
        sold = 0;
        for (int i = 0; i < Math.min(MAX_CARDS, mode.balance.shopCards() + floor / 2); i++) {
            Offers.addNew(cards, mode.cardsOf(Rarity.ALL.get(i % 3)), rng);
        }
        if (relicBought < 0) {
            List<Relic> pool = new ArrayList<>(mode.shopRelics);
            for (OwnedRelic owned : player.relics) {
                if (owned.copies() >= owned.relic().max()) {
                    pool.remove(owned.relic());
                }
                if (!owned.relic().rival.isEmpty()) {
                    pool.remove(Identified.find(pool, owned.relic().rival));
                }
            }
            relics = Offers.some(pool, Math.min(MAX_RELICS, mode.balance.shopRelics() + floor / 3), rng);
        }
    }
}
