package cardclash.classic.battle;

import cardclash.classic.content.Card;

/** One copy of a card in the deck. */
public record OwnedCard(Card card, int level) {
    public OwnedCard upgraded() {
        return new OwnedCard(card, level + 1);
    }

    public String text() {
        return card.text(level);
    }

    /** "Strike Lv 1". */
    public String title() {
        return card.name() + " Lv " + level;
    }
}
