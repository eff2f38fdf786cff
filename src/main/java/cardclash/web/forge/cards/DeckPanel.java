package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.content.Card;
import cardclash.forge.content.Wave;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The run deck as a side panel, with like cards counted together. */
public final class DeckPanel {
    private final HTMLElement list = testId(el("ul", "rows"), "deck-list");
    private List<Card> shown = List.of();

    public HTMLElement element() {
        return list;
    }

    public void show(List<Card> deck) {
        if (deck.equals(shown)) {
            return;
        }
        shown = new ArrayList<>(deck);
        clear(list);
        for (Wave wave : Wave.ALL) {
            for (int i = 0; i < deck.size(); i++) {
                Card card = deck.get(i);
                if (card.wave() == wave && deck.indexOf(card) == i) {
                    list.appendChild(el(
                            "li",
                            "row",
                            art(CardFace.icon(wave)),
                            el("span", "grow", card.name() + " "),
                            el("b", "", "×" + Collections.frequency(deck, card) + " ")));
                }
            }
        }
    }
}
