package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Keys;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Offers the game's own pictures, and a field for any other emoji. */
final class ArtPicker {
    private ArtPicker() {}

    static void open(Consumer<String> chosen) {
        Dialog dialog = Dialog.viewer("ws-picker tall", "Picture");
        testId(dialog.element(), "art-picker");
        HTMLElement grid = el("div", "ws-arts");
        for (String name : Text.split(Text.trim(shipped()), ' ')) {
            StringBuilder letters = new StringBuilder();
            for (String code : Text.split(name, '-')) {
                letters.appendCodePoint(Integer.parseInt(code, 16));
            }
            // The older symbols are drawn as emoji only with a selector.
            String emoji = (letters.length() == 1 ? letters.append((char) 0xFE0F) : letters).toString();
            HTMLElement picture = attr(el("img", "art"), "loading", "lazy");
            Dom.setArt(attr(picture, "alt", ""), emoji);
            grid.appendChild(append(
                    attr(
                            button("icon-button", "", () -> {
                                dialog.close();
                                chosen.accept(emoji);
                            }),
                            "aria-label",
                            emoji),
                    picture));
        }
        HTMLInputElement other = (HTMLInputElement) attr(
                attr(attr(el("input", "field grow"), "placeholder", "Or type any emoji"), "aria-label", "Any emoji"),
                "maxlength",
                "16");
        Runnable use = () -> {
            if (Text.trim(other.getValue()).isEmpty()) {
                other.focus();
            } else {
                dialog.close();
                chosen.accept(Text.trim(other.getValue()));
            }
        };
        other.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                event.preventDefault();
                use.run();
            }
        });
        dialog.add(el("div", "button-row", other, button("button", "Use", use)), grid)
                .open();
    }

    @JSBody(script = "return cardClash.art;")
    private static native String shipped();
}
