package cardclash.classic;

import cardclash.Modes;
import cardclash.classic.content.Card;
import cardclash.classic.content.Enemy;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Rng;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted.Plant;
import java.util.List;

/** Classic with copies of Strike and the plants for its cards. */
public final class ClassicGarden {
    private static final int DAMAGE = 6;
    private static final int NEUTRALS = 7;

    private ClassicGarden() {}

    public static StudyBook<ClassicRun> grow(List<Plant> plants, int unbeatableAt) {
        StringBuilder pack = new StringBuilder("[pack]\nmode = classic\n[start]\ndeck = strike x7\n");
        for (Card card : Modes.CLASSIC.content().cards()) {
            pack.append(card.id().equals("strike") ? "" : "[card " + card.id() + "]\nremoved = yes\n");
        }
        for (int i = 1; i <= NEUTRALS; i++) {
            pack.append(card(new Plant("neutral-" + i, 1, false)));
        }
        plants.forEach(plant -> pack.append(card(plant)));
        if (unbeatableAt > 0) {
            Enemy usual = Modes.CLASSIC.content().enemyOf(unbeatableAt, new Rng(0));
            pack.append("[enemy " + usual.id() + "]\nremoved = yes\n")
                    .append("[enemy unbeatable]\nhp = 9999\nattack = 999\nfrom-battle = " + unbeatableAt);
        }
        return new ClassicStudyBook(Classic.RULEBOOK.mode(PackStack.of(1, List.of(pack.toString()))));
    }

    private static String card(Plant plant) {
        int damage = DAMAGE * plant.times();
        String rule = plant.hitsOwner() ? "lose-hp " + damage : "dmg " + damage + " + " + damage / 2 + " per level";
        return "[card %1$s]\nname = %1$s\ntype = attack\nrule = %2$s\n".formatted(plant.id(), rule);
    }
}
