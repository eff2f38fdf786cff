package cardclash.web.widgets;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.TapGuard;
import org.teavm.jso.dom.html.HTMLElement;

/** Asks before something that cannot be taken back. */
public final class Confirm {
    private Confirm() {}

    /** Opens the question. The button that says yes has the test id {@code confirm-ID}. */
    public static void ask(String question, String consequence, String yes, String id, Runnable act) {
        open(Dialog.viewer("narrow pause-menu", question), consequence, answer(yes, id, act));
    }

    /** The same for a step of a move, so that either answer is a move too. */
    public static void askInMove(String question, String consequence, String yes, int action, Runnable act) {
        open(
                Dialog.viewer("narrow pause-menu", question).closeIsMove(),
                consequence,
                Dom.move(answer(yes, "remove", act), "confirm", action));
    }

    private static HTMLElement answer(String yes, String id, Runnable act) {
        return testId(
                button("button grave", yes, () -> {
                    Dialog.closeAll();
                    TapGuard.screenOpened();
                    act.run();
                }),
                "confirm-" + id);
    }

    private static void open(Dialog dialog, String consequence, HTMLElement yes) {
        dialog.add(el("p", "lead", consequence))
                .add(button("button accent", "Cancel", dialog::close), yes)
                .open();
    }
}
