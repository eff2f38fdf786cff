package cardclash.classic.content;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;

/** An enemy's definition, before it is scaled to a battle. */
public record Enemy(String id, String name, String art, int fromBattle, int baseHp, List<Intent> actions)
        implements Identified {
    public String text() {
        List<String> words = new ArrayList<>();
        for (Intent action : actions) {
            words.add(action.text());
        }
        return String.join(", then ", words) + ".";
    }

    public Enemy withHp(int hp) {
        return new Enemy(id, name, art, fromBattle, hp, actions);
    }
}
