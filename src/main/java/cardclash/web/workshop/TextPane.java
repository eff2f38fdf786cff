package cardclash.web.workshop;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.core.pack.Problem;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** The whole pack as text. A copy of it lies behind the field, to give it its height and to mark the lines with problems. */
final class TextPane {
    static final String FIELD = "text";
    private final HTMLTextAreaElement area =
            (HTMLTextAreaElement) attr(testId(el("textarea", ""), "pack-text"), "aria-label", "The pack as text");
    private final HTMLElement behind = attr(el("div", "ws-lines"), "aria-hidden", "true");
    private final HTMLElement list = attr(el("div", "ws-problems"), "aria-live", "polite");
    private final HTMLElement root = el(
            "section",
            "ws-panel ws-text",
            el("h2", "side-title", "The same pack, as text"),
            el("div", "ws-editor", behind, area),
            list);
    private List<Problem> problems = List.of();

    TextPane(Consumer<String> typed) {
        attr(
                attr(attr(attr(area, "spellcheck", "false"), "autocapitalize", "off"), "autocorrect", "off"),
                "autocomplete",
                "off");
        area.addEventListener("input", event -> {
            drawBehind();
            typed.accept(area.getValue());
        });
    }

    HTMLElement element() {
        return root;
    }

    void show(String text) {
        if (!area.getValue().equals(text)) {
            area.setValue(text);
            drawBehind();
        }
    }

    /** From 1. */
    int caretLine() {
        return Text.split(area.getValue().substring(0, caret(area)), '\n').size();
    }

    void mark(List<Problem> found) {
        if (!found.equals(problems)) {
            problems = found;
            clear(list);
            drawBehind();
            for (Problem problem : problems) {
                list.appendChild(attr(
                        testId(button("ws-problem", problem.text(), () -> goTo(problem.line())), "pack-problem"),
                        "data-line",
                        String.valueOf(problem.line())));
            }
        }
    }

    private void drawBehind() {
        List<String> lines = Text.split(area.getValue(), '\n');
        int from = 0;
        clear(behind);
        for (Problem problem : problems) {
            int place = problem.line() - 1;
            if (place >= from && place < lines.size()) {
                addLines(lines.subList(from, place));
                behind.appendChild(attr(
                        el("div", "ws-marked", lines.get(place) + "\n"), "data-line", String.valueOf(problem.line())));
                from = place + 1;
            }
        }
        addLines(lines.subList(from, lines.size()));
    }

    private void addLines(List<String> lines) {
        if (!lines.isEmpty()) {
            behind.appendChild(el("div", "", String.join("\n", lines) + "\n"));
        }
    }

    private void goTo(int line) {
        List<String> lines = Text.split(area.getValue(), '\n');
        HTMLElement marked = behind.querySelector("[data-line='" + line + "']");
        placeCaret(
                area,
                String.join("\n", lines.subList(0, Math.min(line, lines.size())))
                        .length());
        Focus.moveTo(area);
        if (marked != null) {
            Dom.reveal(marked);
        }
    }

    @JSBody(params = "area", script = "return area.selectionStart;")
    private static native int caret(HTMLElement area);

    @JSBody(
            params = {"area", "place"},
            script = "area.setSelectionRange(place, place);")
    private static native void placeCaret(HTMLElement area, int place);
}
