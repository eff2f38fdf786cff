package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;

import cardclash.store.Session;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Asks the coach about the game on screen, in slices that leave the page free, and points at its answer. */
final class Hints {
    private static final String TOPIC = "hint";
    private static final String MARK = "data-hinted";
    private static final int SLICE_MILLIS = 20;

    /** A slow device gets the best move found by now. */
    private static final int PATIENCE_MILLIS = 350;

    private final App<?> app;
    private final Session<?> session;
    private final Extras extras;

    /** Counts questions, so that the answer to an earlier one is dropped. */
    private int asked;

    /** Kept until the game changes, since thinking again against the clock could end elsewhere. */
    private @Nullable String answered;

    private @Nullable Integer advised;
    private @Nullable HTMLElement marked;

    Hints(App<?> app, Session<?> session, Extras extras) {
        this.app = app;
        this.session = session;
        this.extras = extras;
        // Some moves take several taps, and the outline leads from one to the next.
        Window.current().addEventListener("click", event -> point());
        Window.current().addEventListener("keyup", event -> point());
    }

    void ask() {
        app.screen().skipAhead();
        if (app.game().over()) {
            return;
        }
        if (answered != null) {
            tell(answered);
            mark(null);
            point();
            return;
        }
        forget();
        int question = asked;
        tell("Thinking…");
        extras.with(
                panels -> later(question, () -> {
                    double deadline = Clock.millis() + PATIENCE_MILLIS;
                    String snapshot = app.game().save().toString();
                    later(question, () -> {
                        Adviser adviser = panels.advise(snapshot);
                        later(question, () -> think(question, adviser, deadline));
                    });
                }),
                reason -> tell("The coach could not be loaded. Check your connection, then reload the page."));
    }

    /** The game has changed or left the screen. */
    void forget() {
        asked++;
        Notices.hide(TOPIC);
        answered = null;
        advised = null;
        mark(null);
    }

    private void later(int question, Runnable work) {
        Window.setTimeout(
                () -> {
                    if (question == asked) {
                        work.run();
                    }
                },
                0);
    }

    private void think(int question, Adviser adviser, double deadline) {
        double until = Math.min(deadline, Clock.millis() + SLICE_MILLIS);
        boolean more = adviser.step();
        while (more && Clock.millis() < until) {
            more = adviser.step();
        }
        if (more && Clock.millis() < deadline) {
            later(question, () -> think(question, adviser, deadline));
        } else {
            later(question, () -> answer(adviser));
        }
    }

    private void answer(Adviser adviser) {
        if (adviser.helps() && app.isPlaying()) {
            session.markHinted();
        }
        answered = adviser.words();
        tell(answered);
        pointAt(adviser.action());
    }

    void pointAt(int action) {
        advised = action;
        point();
    }

    private void point() {
        if (advised != null) {
            int action = advised;
            HTMLElement named = Dialog.scope().querySelector("[data-move~='" + action + "']");
            mark(named != null ? named : app.screen().control(action));
        }
    }

    private void mark(@Nullable HTMLElement control) {
        if (control == marked) {
            return;
        }
        if (marked != null) {
            marked.removeAttribute(MARK);
        }
        marked = control;
        if (control != null) {
            Dom.reveal(attr(control, MARK, ""));
        }
    }

    /** A dialog hides the status box. */
    private void tell(String words) {
        if (Dialog.anyOpen()) {
            Notices.show(TOPIC, "💡", words);
        } else {
            app.say(words);
        }
    }
}
