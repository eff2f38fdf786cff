package cardclash.web.classic;

import static cardclash.web.dom.Dom.el;

import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.web.widgets.CardFrame;
import cardclash.web.widgets.Tip;
import org.teavm.jso.dom.html.HTMLElement;

/** How a card looks. */
public final class CardFace {
    /** Only a pack's card has a longer text, and gets a wider face. */
    private static final int WORDY = 48;

    private CardFace() {}

    /** A card to look at. */
    public static HTMLElement of(OwnedCard owned) {
        return paint(el("span", ""), owned);
    }

    static HTMLElement paint(HTMLElement element, OwnedCard owned) {
        Card card = owned.card();
        return CardFrame.paint(
                element,
                card.type().id() + (owned.text().length() > WORDY ? " wordy" : ""),
                card.name(),
                String.valueOf(card.cost()),
                el("span", owned.level() > 0 ? "raised-level" : "", "Lv " + owned.level()),
                card.type().id(),
                card.art(),
                el("span", "", owned.text()));
    }

    static HTMLElement identify(HTMLElement element, OwnedCard owned) {
        return CardFrame.identify(element, owned.card().id(), owned.level());
    }

    static HTMLElement tip(OwnedCard owned) {
        Card card = owned.card();
        return Tip.of(owned.title(), card.type().id() + " · cost " + card.cost(), owned.text());
    }
}
