package cardclash.classic;

import cardclash.core.playbook.StudyBook;
import cardclash.core.old.Effect;
import cardclash.lab.Planted.Plant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Classic with copies of Strike and the plants for its cards. */
public final class ClassicGarden {
    private static final int DAMAGE = 6;
    private static final int NEUTRALS = 7;

    private record HitOwner(int damage) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.hp = Math.max(0, duel.hp - damage);
        }

        @Override
        public String text(int level) {
            return "Take " + damage + " damage.";
        }
    }

    private ClassicGarden() {}

    public static StudyBook<ClassicRun> grow(List<Plant> plants, int unbeatableAt) {
        List<Card> cards = new ArrayList<>(List.of(card(new Plant("strike", 1, false))));
        for (int i = 1; i <= NEUTRALS; i++) {
            cards.add(card(new Plant("neutral-" + i, 1, false)));
        }
        plants.forEach(plant -> cards.add(card(plant)));
        List<Enemy> enemies = new ArrayList<>(Enemy.ALL);
        if (unbeatableAt > 0) {
            if (unbeatableAt % 2 == 0) {
                throw new IllegalArgumentException("Classic meets a new enemy in odd battles only.");
            }
            enemies.set(
                    unbeatableAt / 2,
                    new Enemy("unbeatable", "Unbeatable", "", 1_000_000, List.of(new Intent(true, 999))));
        }
        return new ClassicStudyBook(
                new Classic(cards, enemies, Collections.nCopies(Cards.STARTER_DECK.size(), "strike")));
    }

    private static Card card(Plant plant) {
        int damage = DAMAGE * plant.times();
        Effect<Duel> effect = plant.hitsOwner() ? new HitOwner(damage) : Verbs.damage(Verbs.lv(damage, damage / 2));
        return new Card(plant.id(), plant.id(), Card.Type.ATTACK, 1, "", List.of(effect));
    }
}
