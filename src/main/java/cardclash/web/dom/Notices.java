package cardclash.web.dom;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.toggle;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Messages that stay until dismissed. They follow the topmost dialog, since all that lies behind one is out of reach.
 * They stand in the place that a screen keeps for them, or else in a row of their own, so they cover no control.
 */
public final class Notices {
    private static final HTMLElement LIST = attr(el("div", "notices"), "aria-live", "polite");
    private static final HTMLElement SPOKEN = attr(el("div", "sr-only"), "aria-live", "polite");
    private static final Map<String, HTMLElement> SHOWN = new LinkedHashMap<>();

    private static @Nullable HTMLElement pinned;

    private Notices() {}

    /** Sets the one row of controls that follows the topmost dialog as well, or takes it away. */
    public static void pin(@Nullable HTMLElement row) {
        if (pinned != null) {
            Dom.remove(pinned);
        }
        pinned = row;
        moveInto(Dialog.scope());
    }

    /** Shows a notice, in place of any other with this topic. */
    public static void show(String topic, String emoji, String message, HTMLElement... buttons) {
        hide(topic);
        HTMLElement dismiss =
                attr(button("close-button", "", () -> Focus.across(() -> hide(topic))), "aria-label", "Dismiss");
        HTMLElement words = el("div", "notice-body", el("p", "", message));
        if (buttons.length > 0) {
            words.appendChild(el("div", "notice-buttons", buttons));
        }
        HTMLElement notice = attr(el("div", "notice", art(emoji), words, dismiss), "data-notice", topic);
        SHOWN.put(topic, notice);
        moveInto(Dialog.scope());
        standAside(false);
        LIST.appendChild(notice);
        announce(message);
    }

    /** A notice whose technical cause, unless that is empty, waits behind a disclosure. */
    public static void explain(String topic, String emoji, String message, String detail) {
        if (detail.isEmpty()) {
            show(topic, emoji, message);
        } else {
            show(topic, emoji, message, el("details", "", el("summary", "", "Details"), el("p", "", detail)));
        }
    }

    public static void hide(String topic) {
        HTMLElement notice = SHOWN.remove(topic);
        if (notice != null) {
            Dom.remove(notice);
        }
    }

    /** Says something to screen readers alone. */
    public static void announce(String message) {
        // A live region is heard only if it was in the page before its text changed.
        Window.setTimeout(() -> SPOKEN.setTextContent(message), 100);
    }

    /** Marks a box of fixed size whose words give way to notices. */
    public static HTMLElement place(HTMLElement box) {
        toggle(box, "notice-place", true);
        // Long words scroll, and the keyboard must be able to reach them.
        attr(box, "tabindex", "0");
        return box;
    }

    /** Lets the words of their place be seen for now, as these answer the player. */
    public static void standAside(boolean aside) {
        toggle(LIST, "aside", aside);
    }

    public static void moveInto(HTMLElement scope) {
        HTMLElement place = scope.querySelector(".notice-place");
        HTMLElement parent = place == null ? scope : place;
        if (LIST.getParentNode() != parent) {
            parent.insertBefore(LIST, parent.getFirstChild());
            scope.appendChild(clear(SPOKEN));
        }
        if (pinned != null && scope.getFirstChild() != pinned) {
            scope.insertBefore(pinned, scope.getFirstChild());
        }
    }
}
