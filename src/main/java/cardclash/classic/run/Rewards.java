package cardclash.classic.run;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.content.Numbers;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;

/** Rolls the options after a win, and grants the chosen one. */
public final class Rewards {
    public static final int COUNT = 3;

    private static final int FIRST_ENERGY_BATTLE = 2;

    private Rewards() {}

    static List<Reward> roll(Duel duel) {
        List<Card> cards = duel.content.cards();
        Rng rng = duel.rng;
        int added = rng.below(cards.size());
        Reward[] options = {upgradeOrOtherCard(duel, cards, added), new Reward.Add(cards.get(added)), new Reward.Rest()
        };
        if (duel.foe.battle >= FIRST_ENERGY_BATTLE && duel.maxEnergy < Numbers.MAX_ENERGY) {
            options[rng.below(COUNT)] = new Reward.Energy();
        }
        return List.of(options);
    }

    private static Reward upgradeOrOtherCard(Duel duel, List<Card> cards, int added) {
        IntList upgradable = new IntList();
        for (int place = 0; place < duel.deck.size(); place++) {
            if (duel.deck.get(place).level() < Card.MAX_LEVEL) {
                upgradable.add(place);
            }
        }
        if (upgradable.isEmpty()) {
            return new Reward.Add(cards.get((added + duel.rng.between(1, cards.size() - 1)) % cards.size()));
        }
        int place = upgradable.get(duel.rng.below(upgradable.size()));
        return new Reward.Upgrade(place, duel.deck.get(place));
    }

    public static void grant(Reward reward, Duel duel) {
        if (reward instanceof Reward.Upgrade upgrade) {
            duel.deck = new ArrayList<>(duel.deck);
            duel.deck.set(upgrade.place(), upgrade.before().upgraded());
        } else if (reward instanceof Reward.Add add) {
            duel.deck = new ArrayList<>(duel.deck);
            duel.deck.add(new OwnedCard(add.card(), 0));
            duel.piles.create(Duel.DISCARD);
        } else if (reward instanceof Reward.Rest) {
            duel.maxHp += duel.content.numbers().restMaxHp();
            duel.heal(duel.content.numbers().restHeal());
        } else {
            duel.maxEnergy++;
        }
    }
}
