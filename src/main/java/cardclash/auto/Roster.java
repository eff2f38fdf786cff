package cardclash.auto;

import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each enemy as it enters each fight, and the drawing of a run's ten. */
final class Roster {
    private static final int FIGHTS_PER_TIER = 3;
    private static final String WIND_UP = "wind-up";
    private static final String BLOW = "big-punch";

    private final Content content;
    private final Balance balance;
    private final List<List<Enemy>> tiers = new ArrayList<>();
    /** Filled on demand. Threads may race to do so, since a lineup never changes and they build equal ones. */
    private final @Nullable Lineup[] lineups;

    Roster(Content content, Balance balance) {
        this.content = content;
        this.balance = balance;
        lineups = new Lineup[content.enemies().size() * AutoRun.FIGHTS];
        for (int tier = 0; tier <= Enemy.Tier.BOSS.ordinal(); tier++) {
            tiers.add(new ArrayList<>());
        }
        for (Enemy enemy : content.enemies()) {
            tiers.get(enemy.tier().ordinal()).add(enemy);
        }
    }

    List<Enemy> draw(Rng rng) {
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

    Lineup lineup(Enemy enemy, int fight) {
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
        List<String> cycle = enemy.cycle();
        List<OwnedCard> deck = new ArrayList<>();
        int size = balance.enemyCards() + fightsWon;
        for (int place = 0; place < size; place++) {
            String id = cycle.get(place % cycle.size());
            boolean chained = id.equals(WIND_UP)
                    && place + 1 < size
                    && cycle.get((place + 1) % cycle.size()).equals(BLOW);
            deck.add(OwnedCard.of(content.card(id), place).withLink(chained ? place + 1 : -1));
        }
        int hp = (balance.enemyHp() + balance.enemyHpPerWin() * fightsWon) * enemy.hpPercent() / 100;
        return new Lineup(paced(enemy, balance.enemyPace().get(fightsWon)), List.of(), Math.max(1, hp), deck);
    }

    /** The extra play is one more trait, so that the enemy's text tells of it. */
    private static Enemy paced(Enemy enemy, int turns) {
        if (turns == 0) {
            return enemy;
        }
        String own = enemy.traits().rule;
        String rule =
                (own.isEmpty() ? "" : own + "; ") + "on turn" + (turns == 1 ? "" : " every " + turns) + ": play 1";
        return new Enemy(enemy.id(), enemy.art(), enemy.tier(), enemy.hpPercent(), enemy.cycle(), Parser.traits(rule));
    }
}
