package cardclash.classic;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;

/** An enemy's definition, before it is scaled to a battle. */
public record Enemy(String id, String name, String art, int baseHp, List<Intent> actions) implements Identified {
    static final List<Enemy> ALL = List.of(
            new Enemy("goblin-captain", "Goblin Captain", "👺", 30, List.of(attack(7), block(7), attack(10))),
            new Enemy("bone-duelist", "Bone Duelist", "💀", 38, List.of(attack(9), attack(6), block(10))),
            new Enemy("arcane-brute", "Arcane Brute", "👹", 48, List.of(attack(13), block(12), attack(8))),
            new Enemy("crown-wyrm", "Crown Wyrm", "🐲", 70, List.of(attack(16), block(14), attack(20))));

    private static Intent attack(int value) {
        return new Intent(true, value);
    }

    private static Intent block(int value) {
        return new Intent(false, value);
    }

    String text() {
        List<String> words = new ArrayList<>();
        for (Intent action : actions) {
            words.add(action.text());
        }
        return String.join(", then ", words) + ".";
    }
}
