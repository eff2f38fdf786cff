package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes and changes elements. Text is only ever set as text. */
public final class Dom {
    private Dom() {}

    public static HTMLElement body() {
        return HTMLDocument.current().getBody();
    }

    public static HTMLElement el(String tag, String css) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        if (!css.isEmpty()) {
            element.setClassName(css);
        }
        return element;
    }

    public static HTMLElement el(String tag, String css, String text) {
        HTMLElement element = el(tag, css);
        element.setTextContent(text);
        return element;
    }

    public static HTMLElement el(String tag, String css, HTMLElement... children) {
        return append(el(tag, css), children);
    }

    // An array of elements costs TeaVM a wrapper for each, so short lists have methods of their own.
    public static HTMLElement el(String tag, String css, HTMLElement a) {
        return append(el(tag, css), a);
    }

    public static HTMLElement el(String tag, String css, HTMLElement a, HTMLElement b) {
        return append(el(tag, css), a, b);
    }

    public static HTMLElement el(String tag, String css, HTMLElement a, HTMLElement b, HTMLElement c) {
        return append(el(tag, css), a, b, c);
    }

    public static HTMLElement el(String tag, String css, HTMLElement a, HTMLElement b, HTMLElement c, HTMLElement d) {
        return append(el(tag, css), a, b, c, d);
    }

    public static HTMLElement el(
            String tag, String css, HTMLElement a, HTMLElement b, HTMLElement c, HTMLElement d, HTMLElement e) {
        return append(el(tag, css), a, b, c, d, e);
    }

    public static HTMLElement append(HTMLElement parent, HTMLElement a) {
        parent.appendChild(a);
        return parent;
    }

    public static HTMLElement append(HTMLElement parent, HTMLElement a, HTMLElement b) {
        return append(append(parent, a), b);
    }

    public static HTMLElement append(HTMLElement parent, HTMLElement a, HTMLElement b, HTMLElement c) {
        return append(append(parent, a, b), c);
    }

    public static HTMLElement append(HTMLElement parent, HTMLElement a, HTMLElement b, HTMLElement c, HTMLElement d) {
        return append(append(parent, a, b, c), d);
    }

    public static HTMLElement append(
            HTMLElement parent, HTMLElement a, HTMLElement b, HTMLElement c, HTMLElement d, HTMLElement e) {
        return append(append(parent, a, b, c, d), e);
    }

    public static HTMLElement append(HTMLElement parent, HTMLElement... children) {
        for (HTMLElement child : children) {
            parent.appendChild(child);
        }
        return parent;
    }

    public static HTMLElement button(String css, String text, Runnable onPress) {
        HTMLElement button = attr(el("button", css, text), "type", "button");
        button.addEventListener("click", event -> onPress.run());
        return button;
    }

    /** A button that shows only a picture; the label is for screen readers and the pointer. */
    public static HTMLElement iconButton(String emoji, String label, Runnable onPress) {
        HTMLElement button = append(button("icon-button", "", onPress), art(emoji));
        return attr(attr(button, "aria-label", label), "title", label);
    }

    /** An emoji as the game's own picture of it, so that no system shows an empty box. It is decoration. */
    public static HTMLElement art(String emoji) {
        HTMLElement image = attr(attr(el("img", "art"), "alt", ""), "draggable", "false");
        setArt(image, emoji);
        return image;
    }

    public static void setArt(HTMLElement image, String emoji) {
        Downloads.picture(image, artUrl(emoji));
    }

    @JSBody(params = "name", script = "return cardClash.art.includes(' ' + name + ' ');")
    private static native boolean isShipped(String name);

    @JSBody(params = "text", script = "return encodeURIComponent(text);")
    private static native String escaped(String text);

    /** A pack may name an emoji that we have no picture of, or any other text. The system's font draws that. */
    private static String artUrl(String emoji) {
        StringBuilder name = new StringBuilder();
        StringBuilder entities = new StringBuilder();
        for (int i = 0; i < emoji.length(); i += Character.charCount(emoji.codePointAt(i))) {
            int code = emoji.codePointAt(i);
            entities.append("&#").append(code).append(';');
            if (code != 0xFE0F) {
                name.append(i == 0 ? "" : "-").append(Integer.toHexString(code));
            }
        }
        boolean isWords = !emoji.isEmpty() && emoji.charAt(emoji.length() - 1) < 0x2000;
        return isShipped(name.toString())
                ? "art/" + name + ".svg"
                : "data:image/svg+xml,"
                        + escaped("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 128 128'>"
                                + "<text x='64' y='102' text-anchor='middle' fill='#889' font-size='"
                                + (isWords ? 200 / (emoji.length() + 1) : 104) + "'>" + entities
                                + "</text></svg>");
    }

    /** Text for screen readers alone. */
    public static HTMLElement srOnly(String text) {
        return el("span", "sr-only", text);
    }

    /** Leaves an unchanged value alone, which spares a restyle. */
    public static HTMLElement attr(HTMLElement element, String name, String value) {
        setAttribute(element, name, value);
        return element;
    }

    @JSBody(
            params = {"e", "name", "value"},
            script = "if (e.getAttribute(name) !== value) e.setAttribute(name, value);")
    private static native void setAttribute(HTMLElement e, String name, String value);

    /** Names a set of controls for screen readers. */
    public static HTMLElement group(HTMLElement element, String label) {
        return attr(attr(element, "role", "group"), "aria-label", label);
    }

    @JSBody(
            params = {"element", "shown"},
            script = "element.toggleAttribute('hidden', !shown);")
    public static native void show(HTMLElement element, boolean shown);

    @JSBody(script = "return document.hidden;")
    public static native boolean isPageHidden();

    public static HTMLElement testId(HTMLElement element, String id) {
        return attr(element, "data-testid", id);
    }

    /** Marks a control that makes or leads to a move. */
    public static HTMLElement move(HTMLElement control, String name) {
        return attr(control, "data-action", name);
    }

    /** The same for a control that stands for one action as long as it is in the page, so that a hint can find it. */
    public static HTMLElement move(HTMLElement control, String name, int action) {
        return leadsTo(move(control, name), action);
    }

    /** Adds an action to those that a control makes or asks more about. */
    public static HTMLElement leadsTo(HTMLElement control, int action) {
        String others = control.hasAttribute("data-move") ? control.getAttribute("data-move") + " " : "";
        return attr(control, "data-move", others + action);
    }

    /** An unusable control keeps its focus and its taps, so that it can say why. */
    public static void setUsable(HTMLElement control, boolean usable) {
        if (usable) {
            control.removeAttribute("aria-disabled");
        } else {
            attr(control, "aria-disabled", "true");
        }
    }

    /** Leaves an unchanged text alone, which spares a layout and a screen reader's repeat. */
    @JSBody(
            params = {"element", "text"},
            script = "if (element.textContent !== text) element.textContent = text;")
    public static native void setText(HTMLElement element, String text);

    public static HTMLElement clear(HTMLElement element) {
        element.setTextContent("");
        return element;
    }

    @JSBody(
            params = {"element", "css", "on"},
            script = "element.classList.toggle(css, !!on);")
    public static native void toggle(HTMLElement element, String css, boolean on);

    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest', inline: 'nearest'});")
    public static native void reveal(HTMLElement element);

    @JSBody(params = "element", script = "element.remove();")
    public static native void remove(HTMLElement element);

    @JSBody(
            params = {"element", "selector"},
            script = "return !!(element && element.closest && element.closest(selector));")
    public static native boolean within(@Nullable JSObject element, String selector);
}
