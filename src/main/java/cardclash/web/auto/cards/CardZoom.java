package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.BattleCard;
import cardclash.auto.Charm;
import cardclash.auto.Colour;
import cardclash.auto.Source;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** A card enlarged, with its keywords and what it holds explained. */
public final class CardZoom {
    private CardZoom() {}

    /** A card that zooms when tapped. */
    static HTMLElement button(BattleCard card, int fightsWon) {
        String text = card.text(fightsWon);
        return Dom.append(Dom.button("card-button", "", () -> card(card, text)), CardFace.of(card, text));
    }

    public static Dialog card(BattleCard card, String text) {
        HTMLElement notes = Keywords.meanings(text);
        for (Source item : CardFace.items(card.owned())) {
            notes.appendChild(
                    Keywords.term(item.title() + (item instanceof Charm ? " charm" : ""), Entries.text(item, 0)));
        }
        Colour colour = card.owned().card().colour();
        notes.appendChild(el("span", "", "A " + colour.id() + " card."));
        Dialog dialog = Dialog.viewer("narrow zoom", card.title());
        testId(dialog.element(), "zoom");
        return dialog.add(CardFace.of(card, text), notes).open();
    }
}
