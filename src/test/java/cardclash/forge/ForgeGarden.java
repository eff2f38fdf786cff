package cardclash.forge;

import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted.Plant;
import java.util.ArrayList;
import java.util.List;

/** Signal Forge with copies of Pulse Strike and the plants for its cards, and relics that do nothing. */
public final class ForgeGarden {
    private static final int DAMAGE = 6;

    private ForgeGarden() {}

    public static StudyBook<ForgeRun> grow(List<Plant> plants, int unbeatableAt) {
        List<Card> cards = new ArrayList<>();
        Cards.STARTER_DECK.stream().distinct().forEach(id -> cards.add(card(new Plant(id, 1, false), Rarity.COMMON)));
        for (int i = 1; i <= 4; i++) {
            cards.add(card(new Plant("neutral-" + i, 1, false), i <= 2 ? Rarity.UNCOMMON : Rarity.RARE));
        }
        plants.forEach(plant -> cards.add(card(plant, Rarity.COMMON)));
        Cards.ALL.stream().filter(Card::isJunk).forEach(cards::add);

        List<Relic> relics = new ArrayList<>(List.of(trinket("trinket", Rarity.COMMON)));
        List<Enemy> enemies = new ArrayList<>();
        if (unbeatableAt > 0) {
            List<Stance> crushing =
                    Enemies.enemy("", "", "", Rarity.BOSS, 1, 999).stances();
            enemies.add(
                    new Enemy("unbeatable", "Unbeatable", "", Rarity.BOSS, 100_000, crushing, unbeatableAt, "trinket"));
        }
        enemies.addAll(Enemies.ALL);
        Relics.ALL.stream()
                .filter(relic -> relic.rarity() == Rarity.BOSS)
                .forEach(relic -> relics.add(trinket(relic.id(), Rarity.BOSS)));
        return new ForgeStudyBook(new Forge(cards, relics, enemies, Balance.UNTUNED)).with("balance.shopRelics", 0);
    }

    private static Relic trinket(String id, Rarity rarity) {
        return new Relic(id, id, "", rarity, 100, 1, Traits.NONE);
    }

    private static Card card(Plant plant, Rarity rarity) {
        Card card = new Card(plant.id(), plant.id(), Wave.PULSE, rarity, 1, "");
        int damage = DAMAGE * plant.times();
        return plant.hitsOwner() ? card.does(Deed.Verb.LOSE_HP.by(damage)) : card.dmg(damage);
    }
}
