package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.run.AutoRun;
import cardclash.core.data.Text;
import cardclash.web.dom.Keys;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The optional seed on the hero screen. It takes effect on Enter, or as a hero is picked. */
final class SeedField {
    private final Table<AutoRun> table;
    private final HTMLInputElement input = (HTMLInputElement) testId(el("input", "field"), "seed");

    SeedField(Table<AutoRun> table) {
        this.table = table;
        attr(input, "enterkeyhint", "done");
        attr(attr(attr(input, "autocomplete", "off"), "autocapitalize", "off"), "spellcheck", "false");
        input.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                apply();
                table.say("The seed is " + table.run().seed() + ". Choose a hero.");
            }
        });
    }

    HTMLElement element() {
        input.setValue("");
        return el(
                "label",
                "seed-row",
                el("span", "fine-print", "Seed (optional)"),
                attr(input, "placeholder", table.run().seed()));
    }

    void apply() {
        String typed = Text.trim(input.getValue());
        if (!typed.isEmpty()) {
            table.restart(typed);
        }
    }
}
