package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls that make moves between battles. */
final class Picks {
    final Table<AutoRun> table;

    Picks(Table<AutoRun> table) {
        this.table = table;
    }

    HTMLElement option(int action, Runnable first) {
        HTMLElement option = attr(el("button", ""), "type", "button");
        option.addEventListener("click", event -> {
            first.run();
            if (!table.act(action)) {
                Fx.shake(option);
            }
        });
        Dom.setUsable(option, table.game().refusal(action) == null);
        return Focus.key(Dom.move(testId(option, "option"), "pick", action), "pick-" + action);
    }

    HTMLElement proceed(String label) {
        return Dom.move(
                testId(button("button primary", label, () -> table.act(Actions.PROCEED)), "proceed"),
                "proceed",
                Actions.PROCEED);
    }

    static HTMLElement note(String heading, String text) {
        return el("span", "entry-note gain", el("b", "", heading + " "), el("span", "", text));
    }

    HTMLElement control(String css, String label, String id, int action) {
        HTMLElement control = button(css, label, () -> table.act(action));
        Dom.setUsable(control, table.game().refusal(action) == null);
        return Focus.key(Dom.move(testId(control, id), id, action), id + action);
    }
}
