package cardclash.web.auto.cards;

import cardclash.auto.battle.OwnedCard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many of one card a deck holds. */
record Copies(OwnedCard card, int count) {
    static List<Copies> of(List<OwnedCard> deck) {
        Map<String, Copies> byTitle = new LinkedHashMap<>();
        for (OwnedCard owned : deck) {
            Copies so = byTitle.get(owned.title());
            byTitle.put(owned.title(), new Copies(owned, so == null ? 1 : so.count + 1));
        }
        return new ArrayList<>(byTitle.values());
    }
}
