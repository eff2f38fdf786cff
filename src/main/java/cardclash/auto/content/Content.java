package cardclash.auto.content;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a stack of packs gives Auto Battler. {@code cards} holds the basic and enemy cards too, but no potions. */
public record Content(
        List<Card> cards,
        List<Card> potions,
        List<Relic> relics,
        List<Charm> charms,
        List<Hero> heroes,
        List<Enemy> enemies,
        List<Build> builds,
        Balance balance,
        Limits limits) {
    public Card card(String id) {
        return Identified.get(cards, id);
    }

    /** The one chain or potion shop, unless a pack has removed it. */
    public @Nullable Charm charm(Charm.Type type) {
        for (Charm charm : charms) {
            if (charm.type() == type) {
                return charm;
            }
        }
        return null;
    }

    /** The plain heroes that a new player starts with. */
    public List<Hero> leaders() {
        List<Hero> leaders = new ArrayList<>();
        for (Hero hero : heroes) {
            if (hero.leader()) {
                leaders.add(hero);
            }
        }
        return leaders;
    }
}
