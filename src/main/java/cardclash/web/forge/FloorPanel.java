package cardclash.web.forge;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Meter;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** The frame of every screen between fights: a part that scrolls, over a bar that stays in view. */
final class FloorPanel {
    final HTMLElement deckButton;
    final Meter hp = new Meter();
    private final HTMLElement body = attr(el("div", "floor-body"), "tabindex", "0");
    private final HTMLElement buttons = el("div", "floor-buttons");
    private final HTMLElement heading = attr(attr(el("h2", "floor-title"), "tabindex", "-1"), "id", "floor-title");
    private final HTMLElement root;

    FloorPanel(Table<ForgeRun> table) {
        deckButton = Dom.iconButton("🎴", "Your deck and relics", () -> table.showPanel("holdings", "Collection"));
        attr(attr(body, "role", "region"), "aria-labelledby", "floor-title");
        root = el(
                "section",
                "floor-panel",
                body,
                el("div", "floor-bar", el("div", "floor-hp", art("❤️"), hp.element()), deckButton, buttons));
    }

    HTMLElement element() {
        return root;
    }

    /** Empties the panel and heads it. */
    FloorPanel begin(ForgeRun run, String emoji, String title, String lead) {
        root.setAttribute("data-screen", run.phaseId());
        hp.show(run.player().hp(), run.player().maxHp());
        heading.setTextContent(title);
        clear(buttons);
        Dom.append(
                clear(body),
                WayUp.of(run),
                el("div", "floor-heading", art(emoji), el("div", "", heading, el("p", "lead", lead))));
        return this;
    }

    FloorPanel add(HTMLElement... parts) {
        Dom.append(body, parts);
        return this;
    }

    void buttons(HTMLElement... controls) {
        Dom.append(buttons, controls);
    }

    /** Redraws the same screen without losing the player's place in it. */
    void keepingScroll(Runnable redraw) {
        int scrolled = body.getScrollTop();
        redraw.run();
        body.setScrollTop(scrolled);
    }

    /** Brings a new screen in. */
    void arrive() {
        body.setScrollTop(0);
        Focus.moveTo(heading);
        Motion.of("opacity", "0", "1").and("translate", "0 14px", "0").play(body, 320, 0);
    }
}
