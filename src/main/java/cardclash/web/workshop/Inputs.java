package cardclash.web.workshop;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.core.data.Text;
import cardclash.core.rule.Tokens;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The small controls that forms are made of. */
final class Inputs {
    private Inputs() {}

    private static final int MOST_DIGITS = 9;

    /** "from-battle" is "From battle". */
    static String label(String id) {
        return id.equals("dmg")
                ? "Damage"
                : Text.capitalised((" " + Text.spelt(id) + " ")
                        .replace(" dmg ", " damage ")
                        .replace(" aoe ", " AOE ")
                        .trim());
    }

    /** It only ever gives a whole number within the bounds. {@code text} is empty where there is none yet. */
    static HTMLInputElement number(String label, String text, int least, int most, IntConsumer changed) {
        HTMLInputElement input = (HTMLInputElement) attr(el("input", "field ws-number"), "aria-label", label);
        // A phone's keypad for numbers has no minus.
        attr(attr(input, "inputmode", least < 0 ? "text" : "numeric"), "autocomplete", "off");
        Dom.toggle(input, "long", most > 999);
        input.setValue(text);
        String[] last = {text};
        input.addEventListener("focus", event -> input.select());
        input.addEventListener("input", event -> {
            String typed = Text.trim(input.getValue());
            if (Tokens.isNumber(typed)) {
                int value =
                        typed.length() > MOST_DIGITS ? most : Math.max(least, Math.min(most, Integer.parseInt(typed)));
                last[0] = String.valueOf(value);
                changed.accept(value);
            }
        });
        input.addEventListener("change", event -> {
            if (!Text.trim(input.getValue()).equals(last[0])) {
                input.setValue(last[0]);
                Notices.show("pack", "⚠️", label + " takes a whole number from " + least + " to " + most + ".");
            }
        });
        return input;
    }

    /** A number between a minus and a plus. */
    static HTMLElement stepper(String label, String text, int least, int most, IntConsumer changed) {
        HTMLInputElement input = number(label, text, least, most, changed);
        IntConsumer step = by -> {
            String now = Text.trim(input.getValue());
            int from = Tokens.isNumber(now) && now.length() <= MOST_DIGITS ? Integer.parseInt(now) : least - by;
            int next = Math.max(least, Math.min(most, from + by));
            if (next == from) {
                Fx.shake(input);
            }
            input.setValue(String.valueOf(next));
            announce(input);
        };
        return el(
                "span",
                "ws-stepper",
                attr(button("icon-button", "−", () -> step.accept(-1)), "aria-label", label + ": less"),
                input,
                attr(button("icon-button", "+", () -> step.accept(1)), "aria-label", label + ": more"));
    }

    static HTMLElement select(String label, List<String> options, int chosen, IntConsumer changed) {
        HTMLSelectElement select = (HTMLSelectElement) attr(el("select", "field"), "aria-label", label);
        for (String option : options) {
            select.appendChild(el("option", "", option));
        }
        select.setSelectedIndex(chosen);
        select.addEventListener("change", event -> changed.accept(select.getSelectedIndex()));
        return select;
    }

    static List<String> labels(List<String> ids) {
        List<String> labels = new ArrayList<>();
        for (String id : ids) {
            labels.add(label(id));
        }
        return labels;
    }

    static HTMLElement text(String label, String value, String placeholder, Consumer<String> changed) {
        HTMLInputElement input = (HTMLInputElement) attr(
                attr(attr(el("input", "field grow"), "aria-label", label), "placeholder", placeholder),
                "autocomplete",
                "off");
        input.setValue(value);
        input.addEventListener("input", event -> changed.accept(input.getValue()));
        return input;
    }

    /** A word that opens a picker. */
    static HTMLElement word(String words, Runnable pick) {
        return button("button ws-word", words, pick);
    }

    static HTMLElement remover(String what, Runnable remove) {
        return attr(button("close-button", "", remove), "aria-label", "Remove " + what);
    }

    @JSBody(params = "input", script = "input.dispatchEvent(new Event('input'));")
    private static native void announce(HTMLElement input);
}
