package cardclash.forge.run;

import cardclash.core.data.Rng;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Tier;
import cardclash.forge.content.Zone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The run's random choices between combats: rewards, events, zones and encounters. */
public final class Offers {
    public static final int COUNT = 3;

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

    static List<Card> cardReward(Content content, int floor, Rng rng) {
        List<Card> cards = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            Rarity rarity = Rarity.OFFERED.get(content.rewardOdds.roll(rng, floor));
            addNew(cards, content.cardsOf(rarity), rng);
        }
        return cards;
    }

    /** Null if no event can appear yet. */
    static @Nullable FloorEvent event(Content content, int floor, Rng rng) {
        boolean any = false;
        for (FloorEvent event : content.events) {
            any |= event.fromFloor() <= floor;
        }
        while (any) {
            FloorEvent event = rng.pick(content.events);
            if (event.fromFloor() <= floor) {
                return event;
            }
        }
        return null;
    }

    static Zone zone(Content content, Rng rng) {
        List<Zone> usual = content.usualZones;
        boolean isUsual = rng.chance(content.number(Balance.USUAL_ZONE_PERCENT));
        if (usual.isEmpty() || (!isUsual && !content.otherZones.isEmpty())) {
            return rng.pick(content.otherZones);
        }
        return usual.size() == 1 ? usual.get(0) : rng.pick(usual);
    }

    static List<Enemy> encounter(Content content, int floor, Rng rng) {
        List<Enemy> enemies = new ArrayList<>();
        Enemy boss = boss(content, floor);
        if (boss != null) {
            enemies.add(boss);
        }
        int count = content.number(Balance.FIRST_ENEMIES) + (floor - 1) / content.number(Balance.FLOORS_PER_ENEMY);
        for (int i = enemies.size(); i < Math.min(Limits.MAX_ENEMIES, count); i++) {
            addNew(enemies, content.enemiesOf(Tier.ALL.get(content.tierOdds.roll(rng, floor))), rng);
        }
        return enemies;
    }

    static @Nullable Enemy boss(Content content, int floor) {
        List<Enemy> bosses = content.enemiesOf(Tier.BOSS);
        if (floor > Limits.LAST_FLOOR) {
            return floor % BOSS_CYCLE == 0 && !bosses.isEmpty()
                    ? bosses.get(((floor - Limits.LAST_FLOOR) / BOSS_CYCLE - 1) % bosses.size())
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
