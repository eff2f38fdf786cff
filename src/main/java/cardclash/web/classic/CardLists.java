package cardclash.web.classic;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.content.Content;
import cardclash.core.data.Text;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Inspect;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Decks and piles, with like copies counted together, in an order that tells nothing of the draw. */
final class CardLists {
    private CardLists() {}

    static HTMLElement rows(Content content, List<OwnedCard> cards) {
        HTMLElement list = el("ul", "rows");
        forEachKind(
                content,
                cards,
                (owned, copies) -> list.appendChild(el(
                        "li",
                        "row",
                        art(owned.card().art()),
                        el("span", "grow", owned.title() + " "),
                        el("b", "", "×" + copies + " "))));
        return list;
    }

    static void view(Content content, String title, String note, List<OwnedCard> cards) {
        HTMLElement grid = el("ul", "card-grid");
        forEachKind(
                content,
                cards,
                (owned, copies) -> grid.appendChild(el(
                        "li",
                        "",
                        Inspect.onHold(CardFace.of(owned), () -> CardFace.tip(owned)),
                        el("b", "copies", " ×" + copies))));
        Dialog.viewer("", title)
                .add(
                        el("p", "fine-print", Text.count(cards.size(), "card") + ". " + note),
                        cards.isEmpty() ? el("p", "empty", "Nothing here right now.") : grid)
                .open();
    }

    private static void forEachKind(Content content, List<OwnedCard> cards, BiConsumer<OwnedCard, Integer> visit) {
        for (Card card : content.cards()) {
            for (int level = Card.MAX_LEVEL; level >= 0; level--) {
                int copies = 0;
                for (OwnedCard owned : cards) {
                    if (owned.card().id().equals(card.id()) && owned.level() == level) {
                        copies++;
                    }
                }
                if (copies > 0) {
                    visit.accept(new OwnedCard(card, level), copies);
                }
            }
        }
    }
}
