package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.playbook.Rating;
import org.jspecify.annotations.Nullable;

/**
 * What a shop sells.
 *
 * @param number its place among the content's charms, by which an action names it
 * @param script what its card gains
 */
public record Charm(String id, String title, String art, int number, Type type, Script script, Rating rating)
        implements Source {
    /** A chain and a potion have places of their own on a card; the rest are charms proper. */
    public enum Type implements Identified {
        CHARM,
        CHAIN,
        POTION_SHOP;

        @Override
        public String id() {
            return Text.idOf(this);
        }

        public boolean describes(Source item) {
            return item instanceof Charm charm && charm.type == this;
        }
    }

    public RuleText text() {
        return switch (type) {
            case CHARM -> new Sentences(-1, null).charm(script);
            case CHAIN ->
                new RuleText("Links two cards: the second is arranged directly after the first, wherever that goes.");
            case POTION_SHOP -> new RuleText("A potion is drunk when its card is next played, and is then gone.");
        };
    }

    /** By its number alone, as bots compare these all the time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Charm that && that.number == number;
    }

    @Override
    public int hashCode() {
        return number;
    }
}
