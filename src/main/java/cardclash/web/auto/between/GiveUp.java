package cardclash.web.auto.between;

import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import org.teavm.jso.dom.html.HTMLElement;

/** The way to end a run early. */
public final class GiveUp {
    private GiveUp() {}

    public static HTMLElement button(Table<AutoRun> table) {
        return Dom.button(
                "button quiet give-up",
                "Give up",
                () -> Confirm.ask(
                        "Give up this run?",
                        table.game().won()
                                ? "The run ends here. Your win stands."
                                : "The run ends here as a defeat. You keep your score.",
                        "Give up",
                        "give-up",
                        () -> table.act(Actions.GIVE_UP)));
    }
}
