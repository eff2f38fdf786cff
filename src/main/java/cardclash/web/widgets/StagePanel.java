package cardclash.web.widgets;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import org.teavm.jso.dom.html.HTMLElement;

/** The frame of every screen between fights: a part that scrolls, over a bar that stays in view. */
public class StagePanel {
    private final HTMLElement body = attr(el("div", "floor-body"), "tabindex", "0");
    private final HTMLElement buttons = el("div", "floor-buttons");
    private final HTMLElement bar = el("div", "floor-bar", buttons);
    private final HTMLElement heading = attr(attr(el("h2", "floor-title"), "tabindex", "-1"), "id", "floor-title");
    private final HTMLElement root = el("section", "floor-panel", body, bar);

    private final HTMLElement definitions =
            testId(button("button quiet aside", "Terms", () -> define(!this.defining)), "definitions");
    private boolean defining;

    public StagePanel() {
        define(false);
        attr(attr(body, "role", "region"), "aria-labelledby", "floor-title");
        Focus.key(heading, "floor-title");
    }

    public final HTMLElement element() {
        return root;
    }

    /** Puts something in the bar for good, ahead of each screen's buttons. */
    public final void keep(HTMLElement readOut) {
        bar.insertBefore(readOut, buttons);
    }

    /** Empties the panel. */
    public final StagePanel begin(String screen) {
        root.setAttribute("data-screen", screen);
        clear(buttons);
        clear(body);
        return this;
    }

    public final StagePanel head(String emoji, String title, String lead) {
        heading.setTextContent(title);
        return add(el("div", "floor-heading", art(emoji), el("div", "", heading, el("p", "lead", lead))));
    }

    public final StagePanel add(HTMLElement part) {
        body.appendChild(part);
        return this;
    }

    public final StagePanel addButton(HTMLElement control) {
        buttons.appendChild(control);
        return this;
    }

    /** Adds the switch that shows what the offers' terms mean. A phone leaves them out at first, to show every offer. */
    public final StagePanel addDefinitions() {
        return addButton(definitions);
    }

    private void define(boolean now) {
        defining = now;
        attr(definitions, "aria-pressed", String.valueOf(now));
        Dom.toggle(root, "terse", !now);
    }

    /** A digit takes that option, and Enter goes on. Returns whether the key was used. */
    public final boolean key(String key) {
        var controls = root.querySelectorAll(key.equals(Keys.ENTER) ? "[data-action=proceed]" : "[data-testid=option]");
        int index = key.equals(Keys.ENTER) ? 0 : Keys.digit(key) - 1;
        boolean found = index >= 0 && index < controls.getLength();
        if (found) {
            controls.get(index).click();
        }
        return found;
    }

    /** Redraws the same screen without losing the player's place in it. */
    public final void keepingScroll(Runnable redraw) {
        int scrolled = body.getScrollTop();
        redraw.run();
        body.setScrollTop(scrolled);
    }

    /** Brings a new screen in. This lays the page out, so it comes after all other changes. */
    public final void arrive() {
        body.setScrollTop(0);
        Focus.moveTo(heading);
        Motion.of("opacity", ".6", "1").and("translate", "0 14px", "0").play(body, 320, 0);
    }
}
