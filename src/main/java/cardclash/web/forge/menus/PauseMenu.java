package cardclash.web.forge.menus;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dialog;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** What Esc and the pause button open. */
public final class PauseMenu {
    private PauseMenu() {}

    public static void open(Table<ForgeRun> table) {
        Dialog dialog = Dialog.viewer("narrow pause-menu", "Paused");
        testId(dialog.element(), "pause-menu");
        // Full Screen answers in the status box, which the menu would hide.
        HTMLElement fullScreen = el("div", "", table.controls().fullScreenButton());
        fullScreen.addEventListener("click", event -> dialog.close());
        dialog.add(
                        button("button primary", "Resume", dialog::close),
                        button("button quiet", "How to Play", table::showHowToPlay),
                        collection(table),
                        button("button quiet", "Leaders", table::showLeaders),
                        button("button quiet", "Settings", table::showSettings),
                        fullScreen,
                        table.controls().restartButton(),
                        testId(button("button quiet", "Abandon Run", () -> confirmAbandon(table)), "abandon"),
                        button("button quiet", "Title Screen", table::leave))
                .open();
    }

    public static HTMLElement collection(Table<ForgeRun> table) {
        return button("button quiet", "Collection", () -> CollectionView.open(table));
    }

    private static void confirmAbandon(Table<ForgeRun> table) {
        ForgeRun run = table.game();
        Dialog dialog = Dialog.viewer("narrow pause-menu", "Abandon this run?");
        dialog.add(
                        el(
                                "p",
                                "lead",
                                "It ends for good on floor " + run.stage() + ", with "
                                        + Text.count(run.score(), "point")
                                        + (run.won() ? ", and your win stands." : ".")),
                        button("button accent", "Keep Playing", dialog::close),
                        testId(
                                button("button grave", "Abandon", () -> {
                                    Dialog.closeAll();
                                    table.act(Actions.ABANDON);
                                }),
                                "confirm-abandon"))
                .open();
    }
}
