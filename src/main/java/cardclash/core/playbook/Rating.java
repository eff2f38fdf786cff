package cardclash.core.playbook;

import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.rule.Rule;
import java.util.List;

/** What a pack tells bots and the lab about an item. It changes no game. */
public record Rating(Item.Role role, Rule<?> rule) {
    public static final Rating NONE = new Rating(Item.Role.NONE, Rule.none());
    public static final Rating BLANK = new Rating(Item.Role.BLANK, Rule.none());

    public static final Field<Item.Role> ROLE = Field.choice(
                    "lab-role",
                    List.of(Item.Role.NONE, Item.Role.FILLER, Item.Role.DRAWBACK, Item.Role.PAYOFF),
                    "For the lab: a filler pads test decks, a drawback is meant to hurt, a payoff to carry a build.")
            .or("none");

    /** Of an entry whose kind has a {@link #ROLE}. */
    public static Rating of(Entry entry, Rule<?> rule) {
        return new Rating(entry.get(ROLE), rule);
    }
}
