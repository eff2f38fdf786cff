package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Rule;
import java.util.List;
import java.util.function.UnaryOperator;

/** A card's or a potion's definition. */
public final class Card implements Source {
    /** How it is come by. Only the first three are drafted. */
    public enum Rarity implements Identified {
        COMMON,
        RARE,
        MYTHIC,
        BASIC,
        ENEMY,
        POTION;

        @Override
        public String id() {
            return Text.idOf(this);
        }
    }

    public final Script script;

    private final String id;
    private final String title;
    private final String sortKey;
    private final String art;
    private final Colour colour;
    private final Rarity rarity;
    private final List<String> tags;
    private final Rating rating;

    Card(
            String id,
            String title,
            String art,
            Colour colour,
            Rarity rarity,
            List<String> tags,
            Script script,
            Rating rating) {
        this.id = id;
        this.title = title;
        this.art = art;
        this.colour = colour;
        this.rarity = rarity;
        this.tags = tags;
        this.script = script;
        this.rating = rating;
        sortKey = Text.lowerAscii(title).replace(' ', '-');
    }

    /** A grey card that no draft offers. */
    static Card plain(String id, String title, String art, Rarity rarity, Script script, Rating rating) {
        return new Card(id, title, art, Colour.GREY, rarity, List.of(), script, rating);
    }

    /** A card that does nothing, which the lab measures others against. */
    public static Card blank(String id) {
        return plain(id, "Blank", "", Rarity.BASIC, new Script(Rule.none(), UnaryOperator.identity()), Rating.BLANK);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String art() {
        return art;
    }

    public Colour colour() {
        return colour;
    }

    public Rarity rarity() {
        return rarity;
    }

    /** The archetypes that it belongs to. */
    public List<String> tags() {
        return tags;
    }

    public Rating rating() {
        return rating;
    }

    /** Whether its name comes first from A to Z. */
    public boolean sortsBefore(Card other) {
        return sortKey.compareTo(other.sortKey) < 0;
    }

    /** Its text as printed. */
    public RuleText text(int fightsWon) {
        return new Printing(script, 0, 0, 0, List.of(), script.has(Keyword.TRASH)).text(fightsWon, null);
    }
}
