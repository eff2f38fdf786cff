package cardclash.web.dom;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Messages that stay until dismissed. They take a row of their own, so they cover no control, and they follow the
 * topmost dialog, since all that lies behind one is out of reach.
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

    public static void moveInto(HTMLElement scope) {
        if (LIST.getParentNode() != scope) {
            scope.insertBefore(LIST, scope.getFirstChild());
            scope.appendChild(clear(SPOKEN));
        }
        if (pinned != null && pinned.getParentNode() != scope) {
            scope.insertBefore(pinned, LIST);
        }
    }
}
