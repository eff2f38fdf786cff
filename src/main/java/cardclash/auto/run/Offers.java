package cardclash.auto.run;

import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Relic;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Draws the relics, shops and potions on offer. */
final class Offers {

    private static final int BOSS_RELIC_FIGHT = 9;

    private Offers() {}

    static List<Relic> relics(AutoRun run, Rng rng) {
        return some(
                run.content().relics(),
                run.content().balance().relicOffers(),
                rng,
                relic -> !run.kit.owns(relic) && (!relic.boss() || run.fight == BOSS_RELIC_FIGHT));
    }

    static List<Charm> shops(AutoRun run, Rng rng) {
        return some(
                run.content().charms(),
                run.kit.items() < Limits.HELD ? run.content().balance().shopOffers() : 0,
                rng,
                charm -> charm.type() == Charm.Type.POTION_SHOP
                        ? !run.content().potions().isEmpty()
                        : !charm.script().has(Keyword.UNTRASH) || hasTrash(run.lineup()));
    }

    static List<Card> potions(AutoRun run, Rng rng) {
        return some(run.content().potions(), run.content().balance().potionOffers(), rng, potion -> true);
    }

    private static boolean hasTrash(Lineup lineup) {
        for (OwnedCard owned : lineup.deck()) {
            if (lineup.prepare(owned).hasTrash()) {
                return true;
            }
        }
        return false;
    }

    /** Deals from all and skips the unfit, so that another pick after a rewind changes as little as it can. */
    static <T> List<T> some(List<T> all, int count, Rng rng, Predicate<T> fits) {
        // The places dealt so far, in order, stand in for a copy of the list.
        IntList gone = new IntList();
        List<T> dealt = new ArrayList<>(count);
        for (int left = all.size(); dealt.size() < count && left > 0; left--) {
            int place = rng.below(left);
            int before = 0;
            for (; before < gone.size() && gone.get(before) <= place; before++) {
                place++;
            }
            gone.insert(before, place);
            T next = all.get(place);
            if (fits.test(next)) {
                dealt.add(next);
            }
        }
        return dealt;
    }
}
