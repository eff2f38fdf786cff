package cardclash.web.widgets;

import static cardclash.web.dom.Dom.*;
import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.toggle;

import org.teavm.jso.dom.html.HTMLElement;

/** A thing to choose or read about: its picture, with its name and a few lines beside it. */
public final class Entry {
    private Entry() {}

    public static HTMLElement medal(String emoji) {
        return el("span", "entry-medal", art(emoji));
    }

    /** Its lines are appended to the result. */
    public static HTMLElement fill(HTMLElement into, HTMLElement picture, String title) {
        toggle(into, "entry", true);
        return append(
                into,
                attr(el("span", "entry-picture", picture), "aria-hidden", "true"),
                el("b", "entry-name", title + " "));
    }
}
