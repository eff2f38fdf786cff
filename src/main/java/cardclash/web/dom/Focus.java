package cardclash.web.dom;

import static cardclash.web.dom.Dom.attr;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps the keyboard's place on the page, and knows whether the player chose that place by Tab. */
public final class Focus {
    private static boolean tabbed;

    private Focus() {}

    static boolean tabbed() {
        return tabbed;
    }

    static void setTabbed(boolean now) {
        tabbed = now;
    }

    /** Marks where focus goes when the control that had it is gone and has no neighbour. */
    public static HTMLElement home(HTMLElement element) {
        return attr(element, "data-focus-home", "");
    }

    /** Gives a control a name by which its successor is found after a redraw. */
    public static HTMLElement key(HTMLElement element, String key) {
        return attr(element, "data-focus-key", key);
    }

    /** Redraws. If that removes the focused control, focus passes to its successor, its neighbour or home. */
    public static void across(Runnable redraw) {
        HTMLElement before = active();
        HTMLElement parent = parentOf(before);
        int index = indexIn(parent, before);
        String key = before.getAttribute("data-focus-key");
        redraw.run();
        if (!isLost()) {
            return;
        }
        HTMLElement successor = key == null ? null : Dialog.scope().querySelector("[data-focus-key='" + key + "']");
        boolean placed =
                (successor != null && moveTo(successor)) || (before != Dom.body() && moveTo(neighbour(parent, index)));
        if (!placed) {
            goHome();
        }
    }

    static void goHome() {
        moveTo(Dialog.scope().querySelector("[data-focus-home]"));
    }

    /** Returns whether the element took the focus. */
    @JSBody(params = "e", script = "return !!e && (e.focus({preventScroll: true}), document.activeElement === e);")
    public static native boolean moveTo(@Nullable HTMLElement e);

    @JSBody(
            script =
                    "var e = document.activeElement; return !e || e === document.body || !!e.closest('[hidden],[inert],:disabled');")
    static native boolean isLost();

    @JSBody(script = "return document.activeElement || document.body;")
    public static native HTMLElement active();

    @JSBody(params = "e", script = "return e.parentElement;")
    private static native HTMLElement parentOf(HTMLElement e);

    @JSBody(
            params = {"parent", "e"},
            script = "return Array.prototype.indexOf.call(parent.children, e);")
    private static native int indexIn(HTMLElement parent, HTMLElement e);

    @JSBody(
            params = {"parent", "index"},
            script =
                    "var all = parent.querySelectorAll(':scope > :not([inert])'); return all[index] || all[all.length - 1];")
    private static native @Nullable HTMLElement neighbour(HTMLElement parent, int index);
}
