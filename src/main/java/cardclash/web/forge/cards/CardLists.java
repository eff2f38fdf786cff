package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.content.Card;
import cardclash.forge.content.Wave;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.TapGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Decks and piles with like copies counted together: by type, cost and name, which tells nothing of the draw. */
public final class CardLists {
    private CardLists() {}

    /** One of each face. */
    public static List<Card> kinds(List<Card> cards) {
        List<Card> kinds = new ArrayList<>();
        for (Card card : cards) {
            if (!kinds.contains(card)) {
                int place = 0;
                while (place < kinds.size() && sortKey(kinds.get(place)).compareTo(sortKey(card)) < 0) {
                    place++;
                }
                kinds.add(place, card);
            }
        }
        return kinds;
    }

    private static String sortKey(Card card) {
        return card.wave().ordinal() + " " + card.cost() + card.name();
    }

    public static int copies(List<Card> cards, Card kind) {
        int copies = 0;
        for (Card card : cards) {
            copies += card.equals(kind) ? 1 : 0;
        }
        return copies;
    }

    /** A heading and an entry for each face, type by type. */
    public static HTMLElement byType(List<Card> cards, Function<Card, HTMLElement> entry) {
        HTMLElement groups = el("div", "shelves");
        List<Card> kinds = kinds(cards);
        for (Wave wave : Wave.ALL) {
            HTMLElement shelf = el("div", "entries");
            int count = 0;
            for (Card card : kinds) {
                if (card.wave() == wave) {
                    shelf.appendChild(entry.apply(card));
                    count += copies(cards, card);
                }
            }
            if (count > 0) {
                Dom.append(groups, heading(CardFace.icon(wave), wave.title(), Text.count(count, "card")), shelf);
            }
        }
        return groups;
    }

    public static HTMLElement of(Entries entries, List<Card> cards) {
        return byType(cards, card -> entries.card(el("div", ""), card, copies(cards, card)));
    }

    public static HTMLElement heading(String emoji, String title, String note) {
        return el(
                "h3", "shelf-title", art(emoji), el("span", "side-title", title + " "), el("span", "fine-print", note));
    }

    /** Asks for one of the cards as part of a move, and passes on the place of its first copy. */
    public static void pick(String title, List<Card> cards, BiConsumer<HTMLElement, Card> paint, IntConsumer picked) {
        Dialog dialog = Dialog.viewer("catalogue", title).closeIsMove();
        testId(dialog.element(), "card-picker");
        dialog.add(byType(cards, card -> {
                    HTMLElement option = button("", "", () -> {
                        dialog.close();
                        TapGuard.screenOpened();
                        picked.accept(cards.indexOf(card));
                    });
                    paint.accept(option, card);
                    return Dom.move(testId(option, "option"), "pick-card");
                }))
                .open();
    }
}
