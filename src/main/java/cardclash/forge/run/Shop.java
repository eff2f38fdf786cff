package cardclash.forge.run;

import cardclash.core.data.Rng;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import java.util.ArrayList;
import java.util.List;

/** One visit's stock. Sold items keep their place, so that the shelf does not shift under a finger. */
public final class Shop {
    public List<Card> cards = List.of();
    public List<Relic> relics = List.of();

    /** A bit for each card sold. */
    public int sold;

    /** The place of the relic bought, or -1. */
    public int relicBought = -1;

    public int refreshesLeft;

    Shop copy() {
        Shop copy = new Shop();
        copy.cards = cards;
        copy.relics = relics;
        copy.sold = sold;
        copy.relicBought = relicBought;
        copy.refreshesLeft = refreshesLeft;
        return copy;
    }

    public boolean isSold(int offer) {
        return (sold >> offer & 1) != 0;
    }

    public boolean sellsCard(int offer, int credits) {
        return offer < cards.size() && !isSold(offer) && cards.get(offer).price() <= credits;
    }

    public boolean sellsRelic(int offer, int credits) {
        return offer < relics.size() && relicBought < 0 && relics.get(offer).price() <= credits;
    }

    /** Whether the credits buy any card or relic. */
    public boolean sellsAny(int credits) {
        for (int i = 0; i < Math.max(cards.size(), relics.size()); i++) {
            if (sellsCard(i, credits) || sellsRelic(i, credits)) {
                return true;
            }
        }
        return false;
    }

    void stock(Content content, Player player, int floor, Rng rng) {
        cards = new ArrayList<>();
        sold = 0;
        for (int i = 0; i < Math.min(Limits.MAX_SHOP_CARDS, content.number(Balance.SHOP_CARDS) + floor / 2); i++) {
            Offers.addNew(cards, content.cardsOf(Rarity.OFFERED.get(i % 3)), rng);
        }
        if (relicBought < 0) {
            List<Relic> pool = Offers.relicsFor(content, player);
            relics = Offers.some(
                    pool, Math.min(Limits.MAX_SHOP_RELICS, content.number(Balance.SHOP_RELICS) + floor / 3), rng);
        }
    }
}
