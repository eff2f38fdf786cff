package cardclash.web.forge.menus;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import org.teavm.jso.dom.html.HTMLElement;

/** Signal Forge's own buttons for the title and the menu. */
public final class MenuLinks {
    private MenuLinks() {}

    public static HTMLElement collection(Table<ForgeRun> table) {
        return button("button quiet", "Collection", () -> CollectionView.open(table));
    }

    public static HTMLElement abandon(Table<ForgeRun> table) {
        ForgeRun run = table.game();
        String consequence = "It ends for good on floor " + run.stage() + ", with " + Text.count(run.score(), "point")
                + (run.won() ? ", and your win stands." : ".");
        return testId(
                button(
                        "button quiet",
                        "Abandon Run",
                        () -> Confirm.ask(
                                "Abandon this run?",
                                consequence,
                                "Abandon",
                                "abandon",
                                () -> table.act(Actions.ABANDON))),
                "abandon");
    }
}
