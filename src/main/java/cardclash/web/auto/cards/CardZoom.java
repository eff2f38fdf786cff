package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.Tip;
import org.teavm.jso.dom.html.HTMLElement;

/** A card enlarged, with its keywords and what it holds explained. */
public final class CardZoom {
    private CardZoom() {}

    /** A card that zooms when tapped. */
    static HTMLElement button(BattleCard card, int fightsWon, Limits limits) {
        RuleText text = card.text(fightsWon);
        return CardFace.into(Dom.button("card-button", "", () -> card(card, text, limits)), card, text, limits);
    }

    public static Dialog card(BattleCard card, RuleText text, Limits limits) {
        HTMLElement notes = Keywords.meanings(text, limits);
        for (Source item : card.owned().items()) {
            notes.appendChild(Tip.term(
                    item.title() + (item instanceof Charm ? " charm" : ""),
                    Entries.text(item, 0).plain()));
        }

        Dialog dialog = Dialog.viewer("narrow zoom", card.title());
        testId(dialog.element(), "zoom");
        return dialog.add(CardFace.of(card, text), notes).open();
    }
}
