package cardclash.auto;

import cardclash.core.data.Identified;
import java.util.List;
import java.util.Objects;

/** Everything that Auto Battler is played with. {@code cards} holds the basic and enemy cards too, but no potions. */
public record Content(
        List<Card> cards,
        List<Card> potions,
        List<Relic> relics,
        List<Hero> heroes,
        List<Enemy> enemies,
        Limits limits) {
    public static final Content STANDARD =
            new Content(Cards.ALL, Cards.POTIONS, Relics.ALL, Heroes.ALL, Enemies.ALL, Limits.STANDARD);

    public Card card(String id) {
        return Objects.requireNonNull(Identified.find(cards, id), id);
    }
}
