package cardclash.web.auto.deck;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Fighter;
import cardclash.auto.content.Limits;
import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A fighter's three piles, each by name, so that the order of drawing stays hidden. */
final class PileLists {
    private static final List<String> NAMES = List.of("Draw", "Discard", "Trash");

    private PileLists() {}

    static HTMLElement of(Fighter fighter, int fightsWon, Limits limits) {
        HTMLElement piles = testId(el("div", "shelves"), "piles");
        for (int pile = Fighter.DRAW; pile <= Fighter.TRASH; pile++) {
            List<BattleCard> cards = new ArrayList<>(fighter.contents(pile));
            cards.sort((a, b) -> key(a, fightsWon).compareTo(key(b, fightsWon)));
            HTMLElement row = el("div", "bearers");
            for (BattleCard card : cards) {
                row.appendChild(Dom.append(
                        button("chip", "", () -> CardZoom.card(card, card.text(fightsWon), limits)),
                        art(card.art()),
                        el("span", "", card.title() + " ")));
            }
            Dom.append(
                    piles,
                    el("h3", "eyebrow", NAMES.get(pile) + " pile: " + Text.count(cards.size(), "card") + " "),
                    row);
        }
        return piles;
    }

    /** Copies that differ in any way are told apart here, or their order would give the pile's away. */
    private static String key(BattleCard card, int fightsWon) {
        return card.title() + " " + card.text(fightsWon).marked()
                + Identified.ids(card.owned().charms()) + " " + card.place();
    }
}
