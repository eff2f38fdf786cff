package cardclash.auto;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the ten shops sell. A chain and a potion have places of their own on a card; the rest are charms proper. */
public enum Charm implements Source {
    CHAIN("chain", "⛓️", "", "Links two cards: the second is arranged directly after the first."),
    REMOVE("remove", "✂️", "", "The card is left out of the battle deck."),
    FEATHER("feather", "🪶", "Trash", "The card is arranged on top, and gains Trash."),
    UNTRASH("untrash", "♻️", "", "The card loses Trash."),
    POTION("potion", "🧪", "", "A potion is drunk when its card is next played, and is then gone."),
    ANCHOR("anchor", "⚓", "crit", "The card is arranged at the bottom, and its hits crit."),
    DUPLICATE("duplicate", "👯", "", "The battle deck gets a copy of the card, with its other charm."),
    PLAY_ANOTHER("play-another", "⏩", "play 1", "The card gains \"Play another card.\""),
    CRIT("crit", "🎯", "crit", "The card's hits crit."),
    REPEAT("repeat", "🔁", "repeat 1", "The card gains \"Repeat.\"");

    public static final List<Charm> ALL = List.of(values());

    private final String id;
    private final String art;
    private final String text;

    /** What its card gains. */
    @SuppressWarnings("ImmutableEnumChecker") // A script never changes once parsed.
    final @Nullable Script gift;

    Charm(String id, String art, String gift, String text) {
        this.id = id;
        this.art = art;
        this.text = text;
        this.gift = gift.isEmpty() ? null : Parser.script(gift);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String art() {
        return art;
    }

    public String text() {
        return text;
    }

    int bit() {
        return 1 << ordinal();
    }
}
