package cardclash.web.widgets;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Motion;
import org.teavm.jso.dom.html.HTMLElement;

/** The frame of every screen between fights: a part that scrolls, over a bar that stays in view. */
public class StagePanel {
    private final HTMLElement body = attr(el("div", "floor-body"), "tabindex", "0");
    private final HTMLElement buttons = el("div", "floor-buttons");
    private final HTMLElement bar = el("div", "floor-bar", buttons);
    private final HTMLElement heading = attr(attr(el("h2", "floor-title"), "tabindex", "-1"), "id", "floor-title");
    private final HTMLElement root = el("section", "floor-panel", body, bar);

    public StagePanel() {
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

    public final StagePanel add(HTMLElement... parts) {
        Dom.append(body, parts);
        return this;
    }

    public final void buttons(HTMLElement... controls) {
        Dom.append(buttons, controls);
    }

    /** Redraws the same screen without losing the player's place in it. */
    public final void keepingScroll(Runnable redraw) {
        int scrolled = body.getScrollTop();
        redraw.run();
        body.setScrollTop(scrolled);
    }

    /** Brings a new screen in. */
    public final void arrive() {
        body.setScrollTop(0);
        Focus.moveTo(heading);
        Motion.of("opacity", "0", "1").and("translate", "0 14px", "0").play(body, 320, 0);
    }
}
