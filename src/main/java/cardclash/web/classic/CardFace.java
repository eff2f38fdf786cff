package cardclash.web.classic;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;

import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** How a card looks. */
final class CardFace {
    private CardFace() {}

    /** A card to look at. */
    static HTMLElement of(OwnedCard owned) {
        return paint(el("span", ""), owned);
    }

    static HTMLElement paint(HTMLElement element, OwnedCard owned) {
        Card card = owned.card();
        element.setClassName("card " + card.type().id() + " level-" + owned.level());
        return Dom.append(
                element,
                el("b", "card-name", card.name() + " "),
                el("span", "card-cost", srOnly("costs "), el("span", "", card.cost() + " ")),
                el(
                        "span",
                        "card-kind",
                        el("span", "", "Lv " + owned.level()),
                        el("span", "card-type", " · " + card.type().id() + " ")),
                el("span", "card-art", art(card.art())),
                el("span", owned.text().length() > 36 ? "card-text long" : "card-text", owned.text()));
    }

    static HTMLElement identify(HTMLElement element, OwnedCard owned) {
        return attr(attr(element, "data-card", owned.card().id()), "data-level", String.valueOf(owned.level()));
    }
}
