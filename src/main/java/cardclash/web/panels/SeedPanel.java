package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Seeds;
import cardclash.web.dom.Address;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Keys;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Starts a run on any text. */
public final class SeedPanel {
    private SeedPanel() {}

    public static HTMLElement build(Consumer<String> startOn) {
        HTMLInputElement input = (HTMLInputElement) testId(el("input", "field"), "seed-text");
        attr(attr(attr(input, "autocomplete", "off"), "autocapitalize", "off"), "spellcheck", "false");
        attr(attr(attr(input, "enterkeyhint", "go"), "dir", "auto"), "aria-label", "Seed");
        HTMLElement status = attr(testId(el("p", "verdict"), "seed-status"), "role", "status");
        Runnable start = () -> {
            if (Seeds.typed(input.getValue(), Address.UNICODE).isEmpty()) {
                setText(status, "Type a seed first.");
                Focus.moveTo(input);
            } else {
                startOn.accept(input.getValue());
            }
        };
        input.addEventListener("input", event -> setText(status, ""));
        input.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                event.preventDefault();
                start.run();
            }
        });
        return el(
                "div",
                "stack",
                el("p", "lead", "Type any text. The same seed always deals the same run, so friends can race on it."),
                el("div", "name-row", input, testId(button("button primary", "Play", start), "seed-start")),
                status,
                el("p", "fine-print", "Letter case, spare spaces and the style of quotes or dashes do not matter."));
    }
}
