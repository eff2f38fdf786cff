package cardclash.web.forge;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;

import cardclash.forge.Card;
import cardclash.forge.Keyword;
import cardclash.forge.Wave;
import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** How a card looks. */
final class CardFace {
    private CardFace() {}

    static String icon(Wave wave) {
        return switch (wave) {
            case PULSE -> "💓";
            case SINE -> "🌊";
            case SAW -> "🔶";
            case NOISE -> "🌀";
            case WILD -> "🌈";
        };
    }

    /** A card to look at, with its printed numbers. */
    static HTMLElement of(Card card) {
        return paint(el("span", ""), card);
    }

    static HTMLElement paint(HTMLElement element, Card card) {
        element.setClassName(
                "card " + card.wave().id() + " " + card.rarity().id() + (card.isUpgraded() ? " upgraded" : ""));
        String cost = card.has(Keyword.UNPLAYABLE) ? "×" : String.valueOf(card.cost());
        return Dom.append(
                element,
                el("b", "card-name", card.name() + " "),
                el("span", "card-cost", srOnly("costs "), el("span", "", cost + " ")),
                el(
                        "span",
                        "card-kind",
                        art(icon(card.wave())),
                        el("span", "card-type", " " + card.wave().title() + " ")),
                el("span", "card-art", art(card.art())),
                el("span", card.text().length() > 36 ? "card-text long" : "card-text", card.text()));
    }

    static HTMLElement identify(HTMLElement element, Card card) {
        return attr(attr(element, "data-card", card.id()), "data-level", card.isUpgraded() ? "1" : "0");
    }
}
