package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import org.teavm.jso.dom.html.HTMLElement;

/** A card as it is drawn everywhere. It is made of spans, so that it can sit in a button. */
public final class CardFace {
    private static final int LONG_TEXT = 44;

    private CardFace() {}

    public static HTMLElement of(BattleCard card, RuleText text) {
        OwnedCard owned = card.owned();
        HTMLElement face = el(
                "span",
                "card",
                el("b", "card-name", card.title() + " "),
                el("span", "card-kind card-type", kind(owned.card()) + " "),
                el("span", "card-art", art(card.art()), badges(owned)),
                el("span", text.plain().length() > LONG_TEXT ? "card-text long" : "card-text", Keywords.bold(text)));
        toggle(face, "upgraded", owned.upgrades() > 0);
        return attr(
                attr(face, "data-colour", owned.card().colour().id()),
                "data-rarity",
                owned.card().rarity().id());
    }

    public static HTMLElement identify(HTMLElement element, OwnedCard owned) {
        return attr(attr(element, "data-card", owned.card().id()), "data-level", String.valueOf(owned.upgrades()));
    }

    private static HTMLElement badges(OwnedCard owned) {
        HTMLElement badges = el("span", "card-charms");
        for (Source item : owned.items()) {
            badges.appendChild(el("span", "charm-badge", art(item.art()), srOnly("With " + item.title() + ". ")));
        }
        return badges;
    }

    private static String kind(Card card) {
        return card.rarity().id() + (card.tags().isEmpty() ? "" : " · " + String.join(", ", card.tags()));
    }
}
