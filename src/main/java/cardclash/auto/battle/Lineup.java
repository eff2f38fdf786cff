package cardclash.auto.battle;

import cardclash.auto.content.Bearer;
import cardclash.auto.content.Relic;
import java.util.List;

/** One side as it enters a battle. {@code relics} are oldest first, and the bonuses of its builds follow them. */
public record Lineup(Bearer leader, List<Relic> relics, int maxHp, List<OwnedCard> deck) {
    /** A copy as it would enter the battle, with what its hero, relics and charms add. For its text and printed damage. */
    public BattleCard prepare(OwnedCard owned) {
        BattleCard card = new BattleCard(owned);
        addGrants(card, leader);
        for (int i = 0; i < relics.size(); i++) {
            addGrants(card, relics.get(i));
        }
        for (int i = 0; i < owned.charms().size(); i++) {
            card.gain(new Gift(owned.charms().get(i).script(), owned.charms().get(i)));
        }
        return card;
    }

    private static void addGrants(BattleCard card, Bearer bearer) {
        var grants = bearer.traits().grants;
        for (int i = 0; i < grants.size(); i++) {
            if (grants.get(i).alwaysCovers(card.card)) {
                card.gain(new Gift(grants.get(i).script(), bearer));
            }
        }
    }
}
