package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;

import cardclash.core.data.Json;
import cardclash.store.Session;
import cardclash.web.coach.Advice;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Asks the coach about the game on screen, and points at its answer. */
final class Hints {
    private static final String TOPIC = "hint";
    private static final String MARK = "data-hinted";
    private static final String THINKING = "Thinking…";

    private final Coach coach;
    private final Session<?> session;
    private final OnScreen<?> onScreen;
    private final Screen<?> screen;
    private final SharedControls controls;

    /** Counts the games that have been on screen, so that the answer about an earlier one is dropped. */
    private int position;

    /** What the coach has said of this one. It is kept, since thinking again against the clock could end elsewhere. */
    private @Nullable String said;

    private @Nullable Integer advised;
    private @Nullable HTMLElement marked;

    Hints(Coach coach, Session<?> session, OnScreen<?> onScreen, Screen<?> screen, SharedControls controls) {
        this.coach = coach;
        this.session = session;
        this.onScreen = onScreen;
        this.screen = screen;
        this.controls = controls;
        // Some moves take several taps, and the outline leads from one to the next.
        Window.current().addEventListener("click", event -> point());
        Window.current().addEventListener("keyup", event -> point());
    }

    void ask() {
        screen.skipAhead();
        if (onScreen.run().game().over()) {
            return;
        }
        if (said != null) {
            tell(said);
            mark(null);
            point();
            return;
        }
        forget();
        int asked = position;
        said = THINKING;
        tell(THINKING);
        coach.ask(
                Question.about(onScreen.saved(), Question.Kind.HINT),
                answer -> hear(asked, answer),
                () -> hear(asked, null));
    }

    /** The game has changed or left the screen. */
    void forget() {
        position++;
        Notices.hide(TOPIC);
        said = null;
        advised = null;
        mark(null);
    }

    /** {@code answer} is null if the worker gave none. */
    private void hear(int asked, @Nullable Json answer) {
        if (asked != position) {
            return;
        }
        if (answer == null || Refusal.in(answer) != null) {
            said = null;
            tell(Coach.UNAVAILABLE);
            return;
        }
        Advice advice = Advice.read(answer);
        if (advice.helps() && onScreen.isPlaying()) {
            session.markHinted();
        }
        said = advice.words();
        tell(said);
        pointAt(advice.action());
    }

    void pointAt(int action) {
        advised = action;
        point();
    }

    private void point() {
        if (advised != null) {
            int action = advised;
            HTMLElement named = Dialog.scope().querySelector("[data-move~='" + action + "']");
            mark(named != null ? named : screen.control(action));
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
            controls.answer(words);
        }
    }
}
