package cardclash.classic.content;

import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.List;

/** All that a stack of packs gives Classic. */
public record Content(List<Card> cards, List<Enemy> enemies, List<Card> starterDeck, Numbers numbers) {
    /** One of the enemies that arrived last by this battle. No chance is spent where there is only one. */
    public Enemy enemyOf(int battle, Rng rng) {
        List<Enemy> latest = new ArrayList<>();
        int since = 0;
        for (Enemy enemy : enemies) {
            if (enemy.fromBattle() <= battle && enemy.fromBattle() >= since) {
                if (enemy.fromBattle() > since) {
                    latest.clear();
                }
                since = enemy.fromBattle();
                latest.add(enemy);
            }
        }
        return latest.size() == 1 ? latest.get(0) : rng.pick(latest);
    }
}
