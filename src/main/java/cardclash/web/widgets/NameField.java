package cardclash.web.widgets;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.store.Leader;
import cardclash.web.dom.Keys;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The name field. Its limit counts characters as a reader does, which {@code maxlength} cannot. */
public final class NameField {
    private final HTMLInputElement input = (HTMLInputElement) el("input", "field");

    public NameField(Runnable submit, Runnable changed) {
        testId(input, "player-name");
        attr(input, "id", "player-name");
        attr(input, "placeholder", Leader.DEFAULT_NAME);
        attr(input, "autocomplete", "off");
        attr(input, "enterkeyhint", "done");
        attr(input, "spellcheck", "false");
        attr(input, "dir", "auto");
        input.addEventListener("input", event -> {
            if (!isComposing(event)) {
                enforceLimit();
            }
            changed.run();
        });
        input.addEventListener("compositionend", event -> enforceLimit());
        input.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                event.preventDefault();
                submit.run();
            }
        });
    }

    public HTMLInputElement element() {
        return input;
    }

    public String name() {
        return cut(Text.trim(input.getValue()));
    }

    private void enforceLimit() {
        if (!cut(input.getValue()).equals(input.getValue())) {
            input.setValue(name());
        }
    }

    private static String cut(String text) {
        StringBuilder kept = new StringBuilder();
        String[] characters = characters(text);
        for (int i = 0;
                i < characters.length
                        && i < Leader.NAME_CHARACTERS
                        && kept.length() + characters[i].length() <= Leader.NAME_UNITS;
                i++) {
            kept.append(characters[i]);
        }
        return kept.toString();
    }

    @JSBody(
            params = "text",
            script =
                    "return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), function(s) { return s.segment; }) : Array.from(text);")
    private static native String[] characters(String text);

    @JSBody(params = "event", script = "return !!event.isComposing;")
    private static native boolean isComposing(Event event);
}
