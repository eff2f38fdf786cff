package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.web.dom.Dialog;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What has happened since the run was opened, one entry a move, the newest first. */
public final class FightLog {
    private static final int KEPT = 60;

    private final HTMLElement list = el("ol", "log");

    public HTMLElement element() {
        return list;
    }

    public void forget() {
        clear(list);
    }

    void add(String move, List<String> lines) {
        list.insertBefore(
                el("li", "", el("b", "", move + ". "), el("span", "", String.join(" ", lines))), list.getFirstChild());
        if (list.getChildNodes().getLength() > KEPT) {
            list.removeChild(list.getLastChild());
        }
    }

    public void view() {
        Dialog.viewer("narrow", "Log")
                .add(
                        list.hasChildNodes()
                                ? (HTMLElement) list.cloneNode(true)
                                : el("p", "empty", "Nothing has happened yet."))
                .open();
    }
}
