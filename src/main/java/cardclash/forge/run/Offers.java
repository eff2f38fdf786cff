package cardclash.forge.run;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Tier;
import cardclash.forge.content.Wave;
import cardclash.forge.content.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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

    /** All are of the door's wave, if it has one. Or else the first is of the rig's archetype, if it has one. */
    static List<Card> cardReward(ForgeRun run) {
        Content content = run.content;
        Wave wave = run.door == null ? null : run.door.prize().wave();
        String archetype = run.rig == null ? "" : run.rig.archetype();
        List<Card> cards = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            List<Card> pool = content.cardsOf(Rarity.OFFERED.get(content.rewardOdds.roll(run.rng, run.floor)));
            if (wave != null) {
                pool = narrowed(content, pool, card -> card.wave() == wave && !cards.contains(card));
            } else if (i == 0 && !archetype.isEmpty()) {
                pool = narrowed(
                        content, pool, card -> card.notice().archetypes().contains(archetype));
            }
            addNew(cards, pool, run.rng);
        }
        return cards;
    }

    /** Those of the pool that fit; or else those of the lowest rarity that has any; or else the whole pool. */
    private static List<Card> narrowed(Content content, List<Card> pool, Predicate<Card> fits) {
        List<Card> kept = new ArrayList<>();
        for (int rarity = -1; kept.isEmpty() && rarity < Rarity.OFFERED.size(); rarity++) {
            for (Card card : rarity < 0 ? pool : content.cardsOf(Rarity.OFFERED.get(rarity))) {
                if (fits.test(card)) {
                    kept.add(card);
                }
            }
        }
        return kept.isEmpty() ? pool : kept;
    }

    /** Those that a shop could offer to the player. */
    static List<Relic> relicsFor(Content content, Player player) {
        List<Relic> pool = new ArrayList<>(content.shopRelics);
        for (OwnedRelic owned : player.relics) {
            if (owned.copies() >= owned.relic().max()) {
                pool.remove(owned.relic());
            }
            if (!owned.relic().rival().isEmpty()) {
                pool.remove(Identified.find(pool, owned.relic().rival()));
            }
        }
        return pool;
    }

    static List<Relic> relicsFor(Content content, Player player, List<Rarity> rarities) {
        List<Relic> pool = new ArrayList<>();
        for (Relic relic : relicsFor(content, player)) {
            if (rarities.contains(relic.rarity())) {
                pool.add(relic);
            }
        }
        return pool;
    }

    /** Null if none is left. */
    static @Nullable Relic relic(ForgeRun run, List<Rarity> rarities) {
        List<Relic> pool = relicsFor(run.content, run.player, rarities);
        return pool.isEmpty() ? null : run.rng.pick(pool);
    }

    /** Null if no event can appear yet. */
    static @Nullable FloorEvent event(ForgeRun run) {
        boolean any = false;
        for (FloorEvent event : run.content.events) {
            any |= canAppear(event, run);
        }
        while (any) {
            FloorEvent event = run.rng.pick(run.content.events);
            if (canAppear(event, run)) {
                return event;
            }
        }
        return null;
    }

    private static boolean canAppear(FloorEvent event, ForgeRun run) {
        return event.fromFloor() <= run.floor
                && !event.prize()
                && !event.paysLessThan(Limits.percent(run.player.credits, run.number(Balance.EVENT_PURSE_PERCENT)));
    }

    static Zone zone(Content content, Rng rng) {
        List<Zone> usual = content.usualZones;
        boolean isUsual = rng.chance(content.number(Balance.USUAL_ZONE_PERCENT));
        if (usual.isEmpty() || (!isUsual && !content.otherZones.isEmpty())) {
            return rng.pick(content.otherZones);
        }
        return usual.size() == 1 ? usual.get(0) : rng.pick(usual);
    }

    static List<Enemy> encounter(ForgeRun run, boolean elite) {
        Content content = run.content;
        int floor = run.floor;
        Rng rng = run.rng;
        List<Enemy> enemies = new ArrayList<>();
        Enemy boss = run.bossOf(floor);
        if (boss != null) {
            enemies.add(boss);
        }
        int count = content.number(Balance.FIRST_ENEMIES) + (floor - 1) / content.number(Balance.FLOORS_PER_ENEMY);
        for (int i = enemies.size(); i < Math.min(Limits.MAX_ENEMIES, count); i++) {
            Tier tier = elite && i == 0 ? Tier.ELITE : Tier.ALL.get(content.tierOdds.roll(rng, floor));
            addNew(enemies, content.enemiesOf(tier), rng);
        }
        return enemies;
    }

    /** {@code draw} picks among the bosses that share a floor. */
    static @Nullable Enemy boss(Content content, int floor, int draw) {
        List<Enemy> bosses = content.enemiesOf(Tier.BOSS);
        if (floor > Limits.LAST_FLOOR) {
            return floor % BOSS_CYCLE == 0 && !bosses.isEmpty()
                    ? bosses.get(((floor - Limits.LAST_FLOOR) / BOSS_CYCLE - 1) % bosses.size())
                    : null;
        }
        List<Enemy> rivals = new ArrayList<>();
        for (Enemy boss : bosses) {
            if (boss.floor() == floor) {
                rivals.add(boss);
            }
        }
        return rivals.isEmpty() ? null : rivals.get((Rng.derive(draw, floor) >>> 1) % rivals.size());
    }
}
