package cardclash.auto;

import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Draws the relics, shops and potions on offer. */
final class Offers {
    private static final int POTIONS = 3;
    private static final int BOSS_RELIC_FIGHT = 9;

    private Offers() {}

    static List<Relic> relics(AutoRun run, Rng rng) {
        return some(
                run.mode.content().relics(),
                run.mode.balance().relicOffers(),
                rng,
                relic -> !run.kit.owns(relic) && (!relic.boss() || run.fight == BOSS_RELIC_FIGHT));
    }

    static List<Charm> shops(AutoRun run, Rng rng) {
        return some(
                Charm.ALL,
                run.mode.balance().shopOffers(),
                rng,
                charm -> charm != Charm.UNTRASH || hasTrash(run.lineup()));
    }

    static List<Card> potions(AutoRun run, Rng rng) {
        return some(run.mode.content().potions(), POTIONS, rng, potion -> true);
    }

    private static boolean hasTrash(Lineup lineup) {
        for (OwnedCard owned : lineup.deck()) {
            if (lineup.prepare(owned.withCharms(owned.charms() & ~Charm.UNTRASH.bit()))
                    .trashes()) {
                return true;
            }
        }
        return false;
    }

    /** Deals from all and skips the unfit, so that another pick after a rewind changes as little as it can. */
    static <T> List<T> some(List<T> all, int count, Rng rng, Predicate<T> fits) {
        List<T> rest = new ArrayList<>(all);
        List<T> dealt = new ArrayList<>(count);
        while (dealt.size() < count && !rest.isEmpty()) {
            T next = rest.remove(rng.below(rest.size()));
            if (fits.test(next)) {
                dealt.add(next);
            }
        }
        return dealt;
    }
}
