package cardclash.classic.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Wording;
import java.util.Collections;
import java.util.List;

/**
 * A card's definition. Its level belongs to the copy in the deck.
 *
 * @param levels its rule at each level
 */
public record Card(String id, String name, Type type, int cost, String art, List<Rule<Fighters>> levels, Rating rating)
        implements Identified {
    public static final int MAX_LEVEL = 3;

    /** A card's family, which sets its colour. */
    public enum Type implements Identified {
        ATTACK,
        SKILL,
        POWER;

        @Override
        public String id() {
            return Text.idOf(this);
        }
    }

    /** A card that does nothing, which the lab measures others against. */
    public static Card blank(String id) {
        return new Card(id, "Blank", Type.SKILL, 1, "", Collections.nCopies(MAX_LEVEL + 1, Rule.none()), Rating.BLANK);
    }

    public String text(int level) {
        String text = new Wording<Fighters>().text(levels.get(level));
        return text.isEmpty() ? "Does nothing." : text;
    }
}
