package cardclash.web.auto.menus;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.run.AutoRun;
import cardclash.web.dom.Dialog;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** What the top bar has no room for. */
public final class PauseMenu {
    private PauseMenu() {}

    public static void open(Table<AutoRun> table) {
        Dialog dialog = Dialog.viewer("narrow pause-menu", "Menu");
        testId(dialog.element(), "pause-menu");
        // Full Screen answers in the status box, which the menu would hide.
        HTMLElement fullScreen = el("div", "", table.controls().fullScreenButton());
        fullScreen.addEventListener("click", event -> dialog.close());
        dialog.add(
                        button("button primary", "Resume", dialog::close),
                        achievements(table),
                        button("button quiet", "Leaders", table::showLeaders),
                        fullScreen,
                        table.controls().restartButton(),
                        button("button quiet", "Title Screen", table::leave))
                .open();
    }

    public static HTMLElement achievements(Table<AutoRun> table) {
        return button(
                "button quiet",
                "Achievements",
                () -> Dialog.viewer("achievements", "Achievements")
                        .add(AchievementList.of(table.profile().records()))
                        .open());
    }
}
