package cardclash.forge;

import cardclash.Modes;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.run.ForgeRun;
import cardclash.lab.Planted.Plant;
import java.util.List;

/** Signal Forge with copies of Pulse Strike and the plants for its cards, and relics that do nothing. */
public final class ForgeGarden {
    private static final int DAMAGE = 6;

    private ForgeGarden() {}

    public static StudyBook<ForgeRun> grow(List<Plant> plants, int unbeatableAt) {
        Content usual = Modes.FIRST_FORGE.content();
        StringBuilder pack = new StringBuilder("[numbers]\nshop-relics = 0\n[relic trinket]\nprice = 100\nrule =\n");
        for (Card card : usual.cards) {
            if (usual.starterDeck.contains(card)) {
                pack.append(card(new Plant(card.id(), 1, false), "common"));
            } else if (!card.isJunk()) {
                pack.append("[card " + card.id() + "]\nremoved = yes\n");
            }
        }
        for (int i = 1; i <= 4; i++) {
            pack.append(card(new Plant("neutral-" + i, 1, false), i <= 2 ? "uncommon" : "rare"));
        }
        plants.forEach(plant -> pack.append(card(plant, "common")));
        for (Relic relic : usual.relics) {
            pack.append(
                    "[relic " + relic.id() + "]\n" + (relic.rarity() == Rarity.BOSS ? "rule =\n" : "removed = yes\n"));
        }
        if (unbeatableAt > 0) {
            usual.enemies.stream()
                    .filter(enemy -> enemy.floor() == unbeatableAt)
                    .forEach(enemy -> pack.append("[enemy " + enemy.id() + "]\nremoved = yes\n"));
            pack.append("[enemy unbeatable]\ntier = boss\nhp = 99999\nattack = 999\nfloor = " + unbeatableAt);
        }
        return new ForgeStudyBook(new TestRules(pack.toString()).mode);
    }

    private static String card(Plant plant, String rarity) {
        String rule = (plant.hitsOwner() ? "lose-hp " : "dmg ") + DAMAGE * plant.times();
        return "[card %1$s]\nname = %1$s\nwave = pulse\ncost = 1\nrarity = %2$s\nrule = %3$s\n"
                .formatted(plant.id(), rarity, rule);
    }
}
