package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.widgets.Entry;
import cardclash.web.widgets.Tip;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Heroes, relics, charms, potions and whole decks, with their rules. */
public final class Entries {
    private Entries() {}

    /** The rule of a hero, enemy, relic, charm or potion. */
    public static RuleText text(Source source, int fightsWon) {
        if (source instanceof Bearer bearer) {
            RuleText rule = bearer.text(fightsWon);
            return rule.equals(RuleText.NONE) ? new RuleText("No special rule.") : rule;
        }
        return source instanceof Charm charm ? charm.text() : ((Card) source).text(fightsWon);
    }

    public static HTMLElement of(HTMLElement into, Source source, String kind, int fightsWon, Limits limits) {
        RuleText text = text(source, fightsWon);
        return Dom.append(of(into, source, kind, text), Keywords.meanings(text, limits));
    }

    public static HTMLElement of(HTMLElement into, Source source, String kind, RuleText text) {
        Inspect.onHold(into, () -> Tip.of(source.title(), kind, text.plain()));
        return append(
                Entry.fill(into, Entry.medal(source.art()), source.title()),
                el("span", "entry-tags entry-kind", kind + " "),
                el("span", "entry-effect", Keywords.bold(text)));
    }

    public static HTMLElement chip(Source source, String label) {
        return el("span", "chip", art(source.art()), el("span", "", label + " "));
    }

    /** Adds a chip for each different card. */
    public static HTMLElement deck(HTMLElement into, List<OwnedCard> deck) {
        for (Copies copies : Copies.of(deck)) {
            into.appendChild(chip(
                    copies.card().card(), copies.card().title() + (copies.count() > 1 ? " ×" + copies.count() : "")));
        }
        return into;
    }
}
