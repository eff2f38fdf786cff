package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.BattleCard;
import cardclash.auto.Card;
import cardclash.auto.Charm;
import cardclash.auto.OwnedCard;
import cardclash.auto.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.dom.html.HTMLElement;

/** A card as it is drawn everywhere. It is made of spans, so that it can sit in a button. */
public final class CardFace {
    private static final int LONG_TEXT = 44;

    private CardFace() {}

    public static HTMLElement of(BattleCard card, String text) {
        OwnedCard owned = card.owned();
        HTMLElement face = el(
                "span",
                "card",
                el("b", "card-name", card.title() + " "),
                el("span", "card-kind card-type", kind(owned.card()) + " "),
                el("span", "card-art", art(card.art()), badges(owned)),
                el("span", text.length() > LONG_TEXT ? "card-text long" : "card-text", Keywords.bold(text)));
        toggle(face, "upgraded", owned.upgrades() > 0);
        return attr(attr(face, "data-colour", owned.card().colour().id()), "data-rarity", rarity(owned.card()));
    }

    public static HTMLElement identify(HTMLElement element, OwnedCard owned) {
        return attr(attr(element, "data-card", owned.card().id()), "data-level", String.valueOf(owned.upgrades()));
    }

    /** The charms and the potion that a card holds. */
    static List<Source> items(OwnedCard owned) {
        List<Source> items = new ArrayList<>();
        for (Charm charm : Charm.ALL) {
            if (owned.has(charm)) {
                items.add(charm);
            }
        }
        Card potion = owned.potion();
        if (potion != null) {
            items.add(potion);
        }
        return items;
    }

    private static HTMLElement badges(OwnedCard owned) {
        HTMLElement badges = el("span", "card-charms");
        for (Source item : items(owned)) {
            badges.appendChild(el("span", "charm-badge", art(item.art()), srOnly("With " + item.title() + ". ")));
        }
        return badges;
    }

    private static String kind(Card card) {
        return card.tag().isEmpty() ? rarity(card) : rarity(card) + " · " + card.tag();
    }

    private static String rarity(Card card) {
        return card.rarity().name().toLowerCase(Locale.ROOT);
    }
}
