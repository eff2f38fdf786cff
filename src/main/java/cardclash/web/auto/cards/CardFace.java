package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.core.data.Text;
import cardclash.web.dom.Inspect;
import cardclash.web.widgets.CardFrame;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** How a card looks. Rules depend on its colour, so that is spelled out. */
public final class CardFace {

    private CardFace() {}

    public static HTMLElement of(BattleCard card, RuleText text) {
        OwnedCard owned = card.owned();
        HTMLElement face = CardFrame.paint(
                el("span", ""),
                owned.upgrades() > 0 ? "upgraded" : "",
                card.title(),
                "",
                el("span", "card-colour", owned.card().colour().id()),
                kind(owned.card()),
                card.art(),
                Keywords.bold(text));
        face.querySelector(".card-art").appendChild(badges(owned));
        return attr(
                attr(face, "data-colour", owned.card().colour().id()),
                "data-rarity",
                owned.card().rarity().id());
    }

    /** Puts a card in a control, which then explains it when held. */
    public static HTMLElement into(HTMLElement control, BattleCard card, RuleText text, Limits limits) {
        return append(Inspect.onHold(control, () -> tip(card, text, limits)), of(card, text));
    }

    public static HTMLElement tip(BattleCard card, RuleText text, Limits limits) {
        Card printed = card.owned().card();
        return append(
                Tip.of(card.title(), printed.colour().id() + " " + kind(printed), text.plain()),
                Keywords.meanings(text, limits));
    }

    public static HTMLElement identify(HTMLElement element, OwnedCard owned) {
        return CardFrame.identify(element, owned.card().id(), owned.upgrades());
    }

    private static HTMLElement badges(OwnedCard owned) {
        HTMLElement badges = el("span", "card-charms");
        for (Source item : owned.items()) {
            badges.appendChild(el("span", "charm-badge", art(item.art()), srOnly("With " + item.title() + ". ")));
        }
        return badges;
    }

    private static String kind(Card card) {
        List<String> tags = new ArrayList<>();
        for (String tag : card.tags()) {
            tags.add(Text.spelt(tag));
        }
        return card.rarity().id() + (tags.isEmpty() ? "" : " · " + String.join(", ", tags));
    }
}
