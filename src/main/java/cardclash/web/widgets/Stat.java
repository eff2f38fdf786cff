package cardclash.web.widgets;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import org.teavm.jso.dom.html.HTMLElement;

/** A chip that shows one labelled figure. */
public final class Stat {
    private final HTMLElement chip;
    private final HTMLElement figure = el("b", "");
    private String shown = "";

    private Stat(HTMLElement chip, String id, String emoji, String label) {
        this.chip = testId(chip, id);
        if (!emoji.isEmpty()) {
            chip.appendChild(art(emoji));
        }
        Dom.append(chip, el("span", "chip-label", label + " "), figure);
    }

    /** The emoji may be empty. */
    public static Stat of(String id, String emoji, String label) {
        return new Stat(el("span", "chip " + id), id, emoji, label);
    }

    /** A chip that opens something. */
    public static Stat opening(String id, String emoji, String label, Runnable open) {
        return new Stat(attr(button("chip " + id, "", open), "aria-haspopup", "dialog"), id, emoji, label);
    }

    public HTMLElement element() {
        return chip;
    }

    public void show(int value) {
        show(String.valueOf(value));
        toggle(chip, "zero", value == 0);
    }

    public void show(String value) {
        String before = shown;
        if (!before.equals(value)) {
            shown = value;
            figure.setTextContent(value);
            if (!before.isEmpty()) {
                Fx.bump(figure, 0);
            }
        }
    }
}
