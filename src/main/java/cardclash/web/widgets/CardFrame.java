package cardclash.web.widgets;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;

import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** The face that the cards of every mode share. It is made of spans, so that it can be a button or sit in one. */
public final class CardFrame {
    /** The letters that fit across a card that shares a phone with four others. */
    private static final int WIDEST_WORD = 9;

    private CardFrame() {}

    /** {@code css} gives the colours. {@code cost} is empty in a mode that has none. */
    public static HTMLElement paint(
            HTMLElement element,
            String css,
            String name,
            String cost,
            HTMLElement mark,
            String type,
            String emoji,
            HTMLElement text) {
        element.setClassName("card " + css);
        int space = name.indexOf(' ');
        Dom.toggle(element, "long-name", Math.max(space, name.length() - space - 1) > WIDEST_WORD);
        element.appendChild(el("b", "card-name", name + " "));
        if (!cost.isEmpty()) {
            element.appendChild(el("span", "card-cost", srOnly("costs "), el("span", "", cost + " ")));
        }
        return append(
                element,
                el("span", "card-kind", mark, el("span", "card-type", " " + type + " ")),
                el("span", "card-art", art(emoji)),
                el("span", "card-text", text));
    }

    public static HTMLElement identify(HTMLElement element, String id, int level) {
        return attr(attr(element, "data-card", id), "data-level", String.valueOf(level));
    }

    /** Says on a card that playing it would kill its player, or else that it would do nothing. */
    public static void warn(HTMLElement card, boolean lethal, boolean idle) {
        String words = lethal ? " Lethal!" : idle ? " No effect" : "";
        HTMLElement flag = card.querySelector(".card-flag");
        if (flag != null) {
            Dom.remove(flag);
        }
        if (!words.isEmpty()) {
            card.appendChild(el("b", "card-flag", words));
        }
        if (lethal) {
            attr(card, "data-threat", "lethal");
        } else {
            card.removeAttribute("data-threat");
        }
    }
}
