package cardclash.auto.run;

import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Balance;
import cardclash.auto.content.Card;
import cardclash.auto.content.Content;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Limits;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each enemy as it enters each fight, and the drawing of a run's ten. */
public final class Roster {
    private static final int FIGHTS_PER_TIER = 3;
    private static final int BOSS_EVERY = 5;

    private final Balance balance;
    private final List<List<Enemy>> tiers = new ArrayList<>();
    /** By id and fight, filled on demand. Threads may race to do so, since they build equal lineups that never change. */
    private final Map<String, @Nullable Lineup[]> lineups = new LinkedHashMap<>();

    Roster(Content content) {
        balance = content.balance();
        for (int tier = 0; tier <= Enemy.Tier.BOSS.ordinal(); tier++) {
            tiers.add(new ArrayList<>());
        }
        for (Enemy enemy : content.enemies()) {
            tiers.get(enemy.tier().ordinal()).add(enemy);
            lineups.put(enemy.id(), new Lineup[AutoRun.FIGHTS]);
        }
    }

    public List<Enemy> draw(Rng rng) {
        List<Enemy> drawn = new ArrayList<>(AutoRun.FIGHTS);
        while (drawn.size() < AutoRun.FIGHTS) {
            int count = Math.min(FIGHTS_PER_TIER, AutoRun.FIGHTS - drawn.size());
            List<Enemy> some = Offers.some(tiers.get(drawn.size() / FIGHTS_PER_TIER), count, rng, enemy -> true);
            for (int i = 0; i < count; i++) {
                drawn.add(some.get(i % some.size()));
            }
        }
        return drawn;
    }

    /** Past the tenth fight the late enemies take turns, and every fifth is a boss. */
    Enemy endless(int fight) {
        boolean boss = fight % BOSS_EVERY == 0;
        List<Enemy> tier = tiers.get((boss ? Enemy.Tier.BOSS : Enemy.Tier.LATE).ordinal());
        return tier.get((boss ? fight / BOSS_EVERY : fight) % tier.size());
    }

    public Lineup lineup(Enemy enemy, int fight) {
        if (fight > AutoRun.FIGHTS) {
            return build(enemy.strengthened(balance.endlessStrength() * (fight - AutoRun.FIGHTS)), fight - 1);
        }
        @Nullable Lineup[] byFight = Objects.requireNonNull(lineups.get(enemy.id()));
        Lineup lineup = byFight[fight - 1];
        if (lineup == null) {
            lineup = build(enemy, fight - 1);
            byFight[fight - 1] = lineup;
        }
        return lineup;
    }

    private Lineup build(Enemy enemy, int fightsWon) {
        List<Card> cycle = enemy.cycle();
        List<OwnedCard> deck = new ArrayList<>();
        int size = Math.min(Limits.HELD, balance.enemyCards() + fightsWon);
        for (int place = 0; place < size; place++) {
            Card card = cycle.get(place % cycle.size());
            boolean chained = place + 1 < size && card.script.windsUpFor(cycle.get((place + 1) % cycle.size()));
            deck.add(OwnedCard.of(card, place).withLink(chained ? place + 1 : -1));
        }
        int usual = balance.enemyHp() + balance.enemyHpPerWin() * fightsWon;
        int hp = enemy.scales() ? scaled(usual, enemy.hp()) : enemy.hp();
        hp = scaled(hp, balance.enemyHpPercent());
        int pace = balance.enemyPace().get(Math.min(fightsWon, AutoRun.FIGHTS - 1));
        return new Lineup(pace == 0 ? enemy : enemy.paced(pace), List.of(), hp, deck);
    }

    private static int scaled(int hp, int percent) {
        return Math.max(1, Limits.bounded(hp * percent / 100));
    }
}
