package cardclash.web.dom;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** A modal dialog. It is in the page only while it is open. */
public final class Dialog {
    private static final List<Dialog> OPEN = new ArrayList<>();
    private static int made;

    private final HTMLElement dialog;
    private final HTMLElement header;
    private final HTMLElement heading;
    private final HTMLElement content = el("div", "dialog-content");
    private boolean dismissible;
    private boolean tabbedBefore;
    private Runnable onClose = () -> {};

    /** A dialog that stays until the game closes it. */
    public Dialog(String css, String title) {
        String id = "dialog-" + made++;
        heading = attr(attr(el("h2", "dialog-title", title), "id", id), "tabindex", "-1");
        header = el("div", "dialog-header", heading);
        dialog = attr(el("dialog", css, el("div", "dialog-frame", header, content)), "aria-labelledby", id);
        dialog.setAttribute("closedby", "none");
        dialog.addEventListener("cancel", event -> event.preventDefault());
        // A browser may close a dialog whatever the page says, as on a phone's Back gesture.
        dialog.addEventListener("close", event -> {
            if (dismissible) {
                close();
            } else if (isOpen()) {
                showModal(dialog);
            }
        });
    }

    /** A dialog that the player can leave by its Close button, Esc or a tap outside. */
    public static Dialog viewer(String css, String title) {
        Dialog viewer = new Dialog("viewer " + css, title);
        viewer.dismissible = true;
        viewer.dialog.setAttribute("closedby", "closerequest");
        viewer.dialog.addEventListener("cancel", event -> {
            // A file picker's cancel bubbles up to here too.
            if (event.getTarget() == viewer.dialog) {
                viewer.close();
            }
        });
        viewer.header.appendChild(attr(button("close-button", "", viewer::close), "aria-label", "Close"));
        boolean[] pressedOutside = {false};
        viewer.dialog.addEventListener("pointerdown", event -> pressedOutside[0] = event.getTarget() == viewer.dialog);
        viewer.dialog.addEventListener("click", event -> {
            if (pressedOutside[0] && event.getTarget() == viewer.dialog) {
                viewer.close();
            }
        });
        return viewer;
    }

    /** For a viewer that a move's control opens: its Close button then counts as part of that move. */
    public Dialog closeIsMove() {
        Dom.move(header.querySelector(".close-button"), "close");
        return this;
    }

    public HTMLElement element() {
        return dialog;
    }

    public HTMLElement header() {
        return header;
    }

    public HTMLElement content() {
        return content;
    }

    public Dialog add(HTMLElement child) {
        content.appendChild(child);
        return this;
    }

    public Dialog add(HTMLElement first, HTMLElement second) {
        return add(first).add(second);
    }

    public Dialog add(HTMLElement... children) {
        Dom.append(content, children);
        return this;
    }

    public Dialog onClose(Runnable action) {
        onClose = action;
        return this;
    }

    /** Focus starts on the heading, so that a key meant for the table presses nothing here. */
    public Dialog open() {
        tabbedBefore = Focus.tabbed();
        OPEN.add(this);
        Dom.body().appendChild(dialog);
        heading.setAttribute("autofocus", "");
        showModal(dialog);
        Focus.moveTo(heading);
        if (dismissible) {
            // Long viewers scroll, and the keyboard must be able to reach them.
            content.setAttribute("tabindex", "0");
            Downloads.allow();
            Back.catchNext();
        }
        TapGuard.screenOpened();
        Notices.moveInto(dialog);
        return this;
    }

    public boolean isOpen() {
        return OPEN.contains(this);
    }

    public void close() {
        if (!OPEN.remove(this)) {
            return;
        }
        closeModal(dialog);
        Dom.remove(dialog);
        Notices.moveInto(scope());
        Focus.setTabbed(tabbedBefore);
        if (Focus.isLost()) {
            Focus.goHome();
        }
        onClose.run();
    }

    public static void closeAll() {
        while (anyOpen()) {
            OPEN.get(OPEN.size() - 1).close();
        }
    }

    public static boolean anyOpen() {
        return !OPEN.isEmpty();
    }

    /** Whether the topmost dialog is one that the player can leave. */
    public static boolean isViewing() {
        return anyOpen() && OPEN.get(OPEN.size() - 1).dismissible;
    }

    /** What Esc does while a dialog is open. */
    public static void dismissTop() {
        if (isViewing()) {
            OPEN.get(OPEN.size() - 1).close();
        }
    }

    /** Whether no dialog lies over an element. */
    public static boolean isOnTop(HTMLElement element) {
        return !anyOpen() || Dom.within(element, "dialog:last-of-type");
    }

    /** The part of the page that takes input now. */
    public static HTMLElement scope() {
        return anyOpen()
                ? OPEN.get(OPEN.size() - 1).dialog
                : HTMLDocument.current().getElementById("app");
    }

    @JSBody(params = "dialog", script = "if (!dialog.open) dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void closeModal(HTMLElement dialog);
}
