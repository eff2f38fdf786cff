package cardclash.web.widgets;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.web.dom.Inspect;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** What inspecting something shows. */
public final class Tip {
    private Tip() {}

    /** {@code kind} is a line under the title, and may be empty. */
    public static HTMLElement of(String title, String kind, String text) {
        return el("div", "", el("b", "tip-title", title + " "), el("p", "eyebrow", kind), el("p", "", text));
    }

    public static HTMLElement of(String title, String text) {
        return of(title, "", text);
    }

    /** Adds a word on how things stand. */
    public static HTMLElement withNow(HTMLElement tip, String now) {
        return append(tip, el("p", "tip-now", now));
    }

    /** A line for a {@code glossary}. */
    public static HTMLElement term(String name, String meaning) {
        return el("span", "", el("b", "", name + " "), el("span", "", meaning + " "));
    }

    /** Makes a read-out explain itself to a tap, the pointer and the keyboard. */
    public static HTMLElement explain(HTMLElement readOut, Supplier<HTMLElement> content) {
        return Inspect.onTap(attr(readOut, "tabindex", "0"), content);
    }
}
