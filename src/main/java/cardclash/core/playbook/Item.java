package cardclash.core.playbook;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/**
 * Something a run can hold, as bots and analyses see it.
 *
 * @param common whether it is of its mode's lowest rarity
 * @param offered whether a reward or a shop can ever show it
 * @param tags the strategies it belongs to
 * @param rank its place in the lab's ranking, where 1 is the best, or 0 if it has none and so counts as middling
 */
public record Item(
        String id,
        String name,
        Kind kind,
        boolean common,
        boolean offered,
        List<String> tags,
        int rank,
        Role role,
        Makeup makeup)
        implements Identified {
    public enum Kind {
        CARD,
        RELIC,
        CHARM
    }

    /** The part that an item plays in the lab's studies. */
    public enum Role implements Identified {
        NONE,
        /** The plain attack that pads a test deck. */
        FILLER,
        /** A card that does nothing and is never offered. */
        BLANK,
        /** It hurts a deck that was not built for it, by design. */
        DRAWBACK,
        /** It is meant to carry its archetype through the late battles. */
        PAYOFF;

        @Override
        public String id() {
            return Text.idOf(this);
        }
    }

    /** That of its entry in a pack, such as "card sting". */
    public String key() {
        return Text.idOf(kind) + " " + id;
    }
}
