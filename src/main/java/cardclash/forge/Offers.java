package cardclash.forge;

import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The run's random choices between combats: rewards, events, zones and encounters. */
final class Offers {
    static final int COUNT = 3;

    private static final int STABLE_ZONE_PERCENT = 30;
    private static final int BOSS_CYCLE = 5;

    private Offers() {}

    /** Adds a random member of the pool that the list lacks, if there is one. */
    static <T> void addNew(List<T> chosen, List<T> pool, Rng rng) {
        if (pool.size() > chosen.size() || !chosen.containsAll(pool)) {
            T pick = rng.pick(pool);
            while (chosen.contains(pick)) {
                pick = rng.pick(pool);
            }
            chosen.add(pick);
        }
    }

    static <T> List<T> some(List<T> pool, int count, Rng rng) {
        List<T> chosen = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            addNew(chosen, pool, rng);
        }
        return chosen;
    }

    static List<Card> cardReward(Forge mode, int floor, Rng rng) {
        List<Card> cards = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            Rarity rarity = floor <= 3
                    ? Rarity.roll(rng, 65, 30)
                    : floor <= 6 ? Rarity.roll(rng, 40, 45) : Rarity.roll(rng, 20, 50);
            addNew(cards, mode.cardsOf(rarity), rng);
        }
        return cards;
    }

    static Happening event(Forge mode, int floor, Rng rng) {
        Happening event = rng.pick(mode.events);
        while (event.fromFloor() > floor) {
            event = rng.pick(mode.events);
        }
        return event;
    }

    static Zone zone(Forge mode, Rng rng) {
        return mode.zones.get(rng.chance(STABLE_ZONE_PERCENT) ? 0 : rng.between(1, mode.zones.size() - 1));
    }

    static List<Enemy> encounter(Forge mode, int floor, Rng rng) {
        List<Enemy> enemies = new ArrayList<>();
        Enemy boss = boss(mode, floor);
        if (boss != null) {
            enemies.add(boss);
        }
        for (int i = enemies.size(); i < mode.balance.enemies(floor); i++) {
            addNew(enemies, mode.enemiesOf(mode.balance.rollTier(rng, floor)), rng);
        }
        return enemies;
    }

    static @Nullable Enemy boss(Forge mode, int floor) {
        List<Enemy> bosses = mode.enemiesOf(Rarity.BOSS);
        if (floor > ForgeRun.LAST_FLOOR) {
            return floor % BOSS_CYCLE == 0
                    ? bosses.get(((floor - ForgeRun.LAST_FLOOR) / BOSS_CYCLE - 1) % bosses.size())
                    : null;
        }
        for (Enemy boss : bosses) {
            if (boss.floor() == floor) {
                return boss;
            }
        }
        return null;
    }
}
