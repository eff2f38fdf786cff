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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each enemy as it enters each fight, and the drawing of a run's ten. */
public final class Roster {
    private static final int FIGHTS_PER_TIER = 3;

    private final Content content;
    private final Balance balance;
    private final List<List<Enemy>> tiers = new ArrayList<>();
    /** Filled on demand. Threads may race to do so, since a lineup never changes and they build equal ones. */
    private final @Nullable Lineup[] lineups;

    Roster(Content content) {
        this.content = content;
        balance = content.balance();
        lineups = new Lineup[content.enemies().size() * AutoRun.FIGHTS];
        for (int tier = 0; tier <= Enemy.Tier.BOSS.ordinal(); tier++) {
            tiers.add(new ArrayList<>());
        }
        for (Enemy enemy : content.enemies()) {
            tiers.get(enemy.tier().ordinal()).add(enemy);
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

    public Lineup lineup(Enemy enemy, int fight) {
        int index = 0;
        while (!content.enemies().get(index).id().equals(enemy.id())) {
            index++;
        }
        int slot = index * AutoRun.FIGHTS + fight - 1;
        Lineup lineup = lineups[slot];
        if (lineup == null) {
            lineup = build(enemy, fight - 1);
            lineups[slot] = lineup;
        }
        return lineup;
    }

    private Lineup build(Enemy enemy, int fightsWon) {
        List<Card> cycle = enemy.cycle();
        List<OwnedCard> deck = new ArrayList<>();
        int size = balance.enemyCards() + fightsWon;
        for (int place = 0; place < size; place++) {
            Card card = cycle.get(place % cycle.size());
            boolean chained = place + 1 < size && card.script.windsUpFor(cycle.get((place + 1) % cycle.size()));
            deck.add(OwnedCard.of(card, place).withLink(chained ? place + 1 : -1));
        }
        int usual = balance.enemyHp() + balance.enemyHpPerWin() * fightsWon;
        int hp = enemy.scales() ? Math.max(1, Limits.bounded(usual * enemy.hp() / 100)) : enemy.hp();
        int pace = balance.enemyPace().get(fightsWon);
        return new Lineup(pace == 0 ? enemy : enemy.paced(pace), List.of(), hp, deck);
    }
}
