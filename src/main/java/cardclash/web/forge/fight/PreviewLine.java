package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.run.Preview;
import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** What End Turn would do now, in a line beside it. */
final class PreviewLine {
    private final HTMLElement line = attr(testId(el("p", "preview"), "preview"), "id", "preview");

    HTMLElement element() {
        return line;
    }

    void say(String words) {
        attr(line, "data-threat", "none").setTextContent(words);
    }

    void show(Preview preview) {
        String about = preview.rolled() ? "~" : "";
        attr(line, "data-threat", preview.lethal() ? "lethal" : preview.taken() > 0 ? "hurt" : "safe");
        Dom.append(
                clear(line),
                el(
                        "span",
                        "",
                        el("span", "", "Deal "),
                        el("b", "dealt", about + preview.dealt()),
                        el("span", "", ", take "),
                        el("b", "taken", about + preview.taken())),
                el(
                        "small",
                        "roomy",
                        " (" + about + preview.incoming() + " incoming - " + about + preview.blocked() + " blocked)"));
        if (preview.lethal()) {
            flag("bad", "Lethal!");
        } else if (preview.wins()) {
            flag("good", about + "Wins!");
        } else if (!preview.kills().isEmpty()) {
            flag("good", about + Text.count(preview.kills().size(), "kill"));
        }
        if (preview.fatigue() > 0) {
            flag("bad", "Fatigue " + preview.fatigue());
        }
    }

    private void flag(String tone, String words) {
        line.appendChild(el("b", "flag " + tone, " " + words));
    }
}
