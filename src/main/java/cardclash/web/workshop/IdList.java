package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.pack.Entry;
import cardclash.core.rule.Notes;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Names one entry, or several with a count of each, as a deck does. Their order is kept, since an enemy's cycle depends on it. */
final class IdList {
    private static final int MOST_COPIES = 200;
    private final Editing editing;
    private final String kind;
    private final boolean several;
    private final Consumer<String> changed;
    private final List<String> ids = new ArrayList<>();
    private final IntList counts = new IntList();

    IdList(Editing editing, Slot shape, String text, Consumer<String> changed) {
        this.editing = editing;
        this.changed = changed;
        kind = shape.names().get(0);
        several = shape.type() == Slot.Type.IDS;
        Tokens in = new Tokens(text, new Notes("", List.of()));
        for (String token = in.take(); !token.isEmpty(); token = in.take()) {
            if (!ids.isEmpty() && token.startsWith("x") && token.length() < 5 && Tokens.isNumber(token.substring(1))) {
                counts.set(ids.size() - 1, Integer.parseInt(token.substring(1)));
            } else if (!token.equals(",")) {
                ids.add(token);
                counts.add(1);
            }
        }
    }

    static String nameOf(Editing editing, String kind, String id) {
        Entry entry = editing.checked().catalog().find(kind + " " + id);
        return entry == null ? id : entry.name();
    }

    HTMLElement element() {
        HTMLElement list = el("div", "ws-rule");
        for (int i = 0; i < ids.size(); i++) {
            int place = i;
            String name = nameOf(editing, kind, ids.get(i));
            HTMLElement line = el("div", "ws-line", el("span", "grow", name));
            if (several) {
                append(
                        line,
                        attr(button("icon-button", "−", () -> count(place, -1)), "aria-label", name + ": fewer"),
                        el("b", "", "×" + counts.get(i)),
                        attr(button("icon-button", "+", () -> count(place, 1)), "aria-label", name + ": more"));
            } else {
                line.appendChild(Inputs.remover(name, () -> count(place, -1)));
            }
            list.appendChild(line);
        }
        return !several && !ids.isEmpty()
                ? list
                : append(
                        list,
                        button(
                                "button small ws-add",
                                "Add " + Text.withArticle(kind),
                                () -> Picker.entry("Which " + kind + "?", editing.checked(), kind, entry -> {
                                    ids.add(entry.id());
                                    counts.add(0);
                                    count(ids.size() - 1, 1);
                                })));
    }

    private void count(int place, int more) {
        counts.set(place, Math.min(MOST_COPIES, counts.get(place) + more));
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            if (counts.get(i) > 0) {
                parts.add(ids.get(i) + (counts.get(i) > 1 ? " x" + counts.get(i) : ""));
            }
        }
        changed.accept(String.join(", ", parts));
    }
}
