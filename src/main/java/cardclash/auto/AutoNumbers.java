package cardclash.auto;

import cardclash.core.old.Dials;
import java.util.ArrayList;
import java.util.List;

/** Names the numbers of Auto Battler's content, and copies it with those that were set. */
final class AutoNumbers {
    private static final String BALANCE = "balance";
    private static final String LIMITS = "limits";
    private static final int MAX_OFFERS = 12;
    private static final int MAX_WEIGHT = 99;

    private AutoNumbers() {}

    static Auto rebuild(Auto mode, Dials dials) {
        Content old = mode.content();
        List<Card> cards = cards(old.cards(), dials);
        List<Card> potions = cards(old.potions(), dials);
        List<Relic> relics = new ArrayList<>();
        for (Relic relic : old.relics()) {
            relics.add(new Relic(relic.id(), relic.art(), relic.colour(), relic.boss(), traits(relic, dials)));
        }
        List<Hero> heroes = new ArrayList<>();
        for (Hero hero : old.heroes()) {
            int hp = dials.number(hero.id(), "hp", hero.hp(), 1);
            heroes.add(new Hero(
                    hero.id(), hero.art(), hero.colour(), hp, hero.deck(), hero.leader(), traits(hero, dials)));
        }
        List<Enemy> enemies = new ArrayList<>();
        for (Enemy enemy : old.enemies()) {
            int hpPercent = dials.number(enemy.id(), "hpPercent", enemy.hpPercent(), 1);
            enemies.add(
                    new Enemy(enemy.id(), enemy.art(), enemy.tier(), hpPercent, enemy.cycle(), traits(enemy, dials)));
        }
        return new Auto(
                new Content(cards, potions, relics, heroes, enemies, limits(old.limits(), dials)),
                balance(mode.balance(), dials));
    }

    private static List<Card> cards(List<Card> old, Dials dials) {
        List<Card> cards = new ArrayList<>();
        for (Card card : old) {
            cards.add(new Card(
                    card.id(),
                    card.art(),
                    card.colour(),
                    card.rarity(),
                    card.tag(),
                    RuleNumbers.rewrite(card.id(), card.rule, dials)));
        }
        return cards;
    }

    private static Traits traits(Bearer bearer, Dials dials) {
        return Parser.traits(RuleNumbers.rewrite(bearer.id(), bearer.traits().rule, dials));
    }

    private static Limits limits(Limits old, Dials dials) {
        return new Limits(
                dials.number(LIMITS, "rounds", old.rounds(), 1),
                dials.number(LIMITS, "cardsPerTurn", old.cardsPerTurn(), 1),
                dials.number(LIMITS, "bleedDamage", old.bleedDamage(), 0));
    }

    private static Balance balance(Balance old, Dials dials) {
        return new Balance(
                dials.number(BALANCE, "lives", old.lives(), 1, 99),
                dials.number(BALANCE, "hpPerWin", old.hpPerWin(), 0),
                dials.number(BALANCE, "firstCardOffers", old.firstCardOffers(), 1, MAX_OFFERS),
                dials.number(BALANCE, "cardOffers", old.cardOffers(), 1, MAX_OFFERS),
                dials.number(BALANCE, "relicOffers", old.relicOffers(), 0, MAX_OFFERS),
                dials.number(BALANCE, "shopOffers", old.shopOffers(), 0, Charm.ALL.size()),
                dials.number(BALANCE, "potionPicks", old.potionPicks(), 1, 3),
                dials.number(BALANCE, "commonWeight", old.commonWeight(), 1, MAX_WEIGHT),
                dials.number(BALANCE, "rareWeight", old.rareWeight(), 0, MAX_WEIGHT),
                dials.number(BALANCE, "mythicWeight", old.mythicWeight(), 0, MAX_WEIGHT),
                dials.number(BALANCE, "colourWeight", old.colourWeight(), 1, MAX_WEIGHT),
                dials.number(BALANCE, "upgradeChance", old.upgradeChance(), 0, 100),
                dials.number(BALANCE, "enemyHp", old.enemyHp(), 1),
                dials.number(BALANCE, "enemyHpPerWin", old.enemyHpPerWin(), 0),
                dials.number(BALANCE, "enemyCards", old.enemyCards(), 1, 99),
                pace(old.enemyPace(), dials));
    }

    private static List<Integer> pace(List<Integer> old, Dials dials) {
        List<Integer> pace = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            pace.add(dials.number(BALANCE, "enemyPace" + (i + 1), old.get(i), 0));
        }
        return pace;
    }
}
