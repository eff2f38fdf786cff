package cardclash.auto;

import cardclash.auto.content.Card;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Runs;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted.Plant;
import java.util.List;

/** Auto Battler with copies of Punch and the plants for its cards, and neither relics nor shops. */
public final class AutoGarden {
    private static final int DAMAGE = 4;
    private static final int NEUTRALS = 12;

    private AutoGarden() {}

    public static StudyBook<AutoRun> grow(List<Plant> plants, int unbeatableAt) {
        StringBuilder pack = new StringBuilder(Runs.NUMBERS + "shop-offers = 0\n[start]\ndeck = punch x4\n");
        for (Card card : MadeUp.CONTENT.cards()) {
            pack.append(card.id().equals("punch") ? "" : "[card " + card.id() + "]\nrarity = enemy\n");
        }
        for (int i = 1; i <= NEUTRALS; i++) {
            pack.append(card(new Plant("neutral-" + i, 1, false)));
        }
        plants.forEach(plant -> pack.append(card(plant)));
        MadeUp.CONTENT.relics().forEach(relic -> pack.append("[relic " + relic.id() + "]\nremoved = yes\n"));
        for (Hero hero : MadeUp.CONTENT.heroes()) {
            pack.append(hero.leader() ? "" : "[hero " + hero.id() + "]\nremoved = yes\n");
        }
        // Any enemy of a tier may be drawn for a fight, so each of them gets the blow.
        for (Enemy enemy : unbeatableAt == 0 ? List.<Enemy>of() : MadeUp.CONTENT.enemies()) {
            pack.append("[enemy " + enemy.id() + "]\nrule = on start: dmg 999, if n = " + (unbeatableAt - 1) + "\n");
        }
        return new AutoStudyBook(MadeUp.mode(pack.toString()));
    }

    private static String card(Plant plant) {
        return "[card " + plant.id() + "]\nrule = " + (plant.hitsOwner() ? "me.dmg " : "dmg ") + DAMAGE * plant.times()
                + "\n";
    }
}
