package cardclash.web.shell;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.FullScreen;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The menu of every mode, which Esc and the top bar open. */
final class Menu {
    private final SharedControls.Commands commands;
    private final HTMLElement fullScreen;
    private final HTMLElement restart;

    Menu(SharedControls.Commands commands, Consumer<String> say) {
        this.commands = commands;
        fullScreen = new FullScreen(say).element();
        // Full Screen answers in the status box, which the menu would hide.
        fullScreen.addEventListener("click", event -> Dialog.dismissTop());
        restart = button("button quiet", "Restart Run", commands::restart);
    }

    /** {@code own} are the mode's buttons. A replay cannot be restarted. */
    void open(List<HTMLElement> own, boolean restartable) {
        Dialog dialog = Dialog.viewer("narrow pause-menu", "Menu");
        testId(dialog.element(), "pause-menu");
        dialog.add(button("button primary", "Resume", dialog::close), item("How to Play", commands::showHowToPlay))
                .add(item("Settings", commands::showSettings), item("Leaders", commands::showLeaders))
                .add(fullScreen);
        own.forEach(dialog::add);
        Dom.show(restart, restartable);
        Runnable first = borrowId(fullScreen, "fullscreen");
        Runnable second = borrowId(restart, "restart");
        dialog.add(restart, item("Title Screen", commands::leave))
                .onClose(() -> {
                    first.run();
                    second.run();
                })
                .open();
    }

    private static HTMLElement item(String label, Runnable onPress) {
        return button("button quiet", label, onPress);
    }

    /** A test id is in the page once, so the table's own button gives it up until the result is run. */
    private static Runnable borrowId(HTMLElement borrower, String id) {
        HTMLElement owner = Dom.body().querySelector("[data-testid=" + id + "]");
        testId(borrower, id);
        if (owner == null) {
            return () -> {};
        }
        owner.removeAttribute("data-testid");
        return () -> testId(owner, id);
    }
}
