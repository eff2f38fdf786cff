package cardclash.core.playbook;

import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import java.util.List;

/**
 * What a pack tells bots and the lab about an item. It changes no game.
 *
 * @param rank its place in the lab's ranking, where 1 is the best, or 0 if it has none and so counts as middling
 */
public record Rating(int rank, Item.Role role) {
    public static final Rating NONE = new Rating(0, Item.Role.NONE);
    public static final Rating BLANK = new Rating(0, Item.Role.BLANK);

    public static final Field<Integer> RANK = Field.number(
                    "rank", 0, 9999, "Its place in the bots' order of choice, best first. At 0 it counts as middling.")
            .or("0")
            .untuned();
    public static final Field<Item.Role> ROLE = Field.choice(
                    "lab-role",
                    List.of(Item.Role.NONE, Item.Role.FILLER, Item.Role.DRAWBACK, Item.Role.PAYOFF),
                    "For the lab: a filler pads test decks, a drawback is meant to hurt, a payoff to carry a build.")
            .or("none");

    /** Of an entry whose kind has both fields. */
    public static Rating of(Entry entry) {
        return new Rating(entry.get(RANK), entry.get(ROLE));
    }
}
