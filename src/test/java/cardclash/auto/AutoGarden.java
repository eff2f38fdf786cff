package cardclash.auto;

import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted.Plant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Auto Battler with copies of Punch and the plants for its cards, and neither relics nor shops. */
public final class AutoGarden {
    private static final int DAMAGE = 4;
    private static final int NEUTRALS = 12;

    private AutoGarden() {}

    public static StudyBook<AutoRun> grow(List<Plant> plants, int unbeatableAt) {
        List<Card> cards = new ArrayList<>();
        for (Card card : Cards.ALL) {
            cards.add(
                    card.id().equals("punch")
                            ? card
                            : new Card(card.id(), "", card.colour(), Card.Rarity.ENEMY, "", card.rule));
        }
        for (int i = 1; i <= NEUTRALS; i++) {
            cards.add(card(new Plant("neutral-" + i, 1, false)));
        }
        plants.forEach(plant -> cards.add(card(plant)));
        List<Hero> heroes = Auto.MODE.leaders().stream()
                .map(hero -> new Hero(
                        hero.id(), "", hero.colour(), hero.hp(), Collections.nCopies(4, "punch"), true, hero.traits()))
                .toList();
        List<Enemy> enemies = Enemies.ALL.stream()
                .map(enemy -> unbeatableAt == 0 ? enemy : lethalIn(unbeatableAt, enemy))
                .toList();
        Content content = new Content(cards, Cards.POTIONS, List.of(), heroes, enemies, Limits.STANDARD);
        return new AutoStudyBook(new Auto(content, Balance.UNTUNED)).with("balance.shopOffers", 0);
    }

    /** Any enemy of a tier may be drawn for a fight, so each of them gets the blow. */
    private static Enemy lethalIn(int fight, Enemy enemy) {
        String own = enemy.traits().rule;
        String rule = "on start: dmg 999, if n = " + (fight - 1) + (own.isEmpty() ? "" : "; " + own);
        return new Enemy(enemy.id(), "", enemy.tier(), enemy.hpPercent(), enemy.cycle(), Parser.traits(rule));
    }

    private static Card card(Plant plant) {
        return new Card(
                plant.id(),
                "",
                Colour.GREY,
                Card.Rarity.COMMON,
                "",
                (plant.hitsOwner() ? "me.dmg " : "dmg ") + DAMAGE * plant.times());
    }
}
