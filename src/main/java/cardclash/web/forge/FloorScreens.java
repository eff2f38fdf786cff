package cardclash.web.forge;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.core.IntList;
import cardclash.forge.Actions;
import cardclash.forge.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** Every phase outside a fight. */
final class FloorScreens {
    private final HTMLElement root = el("div", "floor-screens");
    private final Table<ForgeRun> table;

    FloorScreens(Table<ForgeRun> table) {
        this.table = table;
    }

    HTMLElement element() {
        return root;
    }

    void show(ForgeRun run) {
        IntList legal = new IntList();
        run.legal(legal);
        clear(root);
        for (int action : legal.toArray()) {
            if (action != Actions.ABANDON) {
                root.appendChild(Dom.move(button("button", run.describe(action), () -> table.act(action)), "choose"));
            }
        }
    }

    /** Called before a move outside a fight is applied; the result runs once its outcome is drawn. */
    Runnable feedback(ForgeRun before, int action) {
        String words = before.describe(action) + ".";
        return () -> table.say(words);
    }
}
