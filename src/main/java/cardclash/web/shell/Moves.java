package cardclash.web.shell;

import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.store.History;
import cardclash.store.Session;
import cardclash.web.dom.Frames;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;

/** The moves of the player's own run: each is applied, saved and only then shown. */
final class Moves<G extends Game<G>> {
    private final Session<G> session;
    private final OnScreen<G> onScreen;
    private final Presenter<G> presenter;
    private final Navigator<G> navigator;
    private final SharedControls controls;
    private final History history;

    Moves(
            Session<G> session,
            OnScreen<G> onScreen,
            Presenter<G> presenter,
            Navigator<G> navigator,
            SharedControls controls,
            History history) {
        this.session = session;
        this.onScreen = onScreen;
        this.presenter = presenter;
        this.navigator = navigator;
        this.controls = controls;
        this.history = history;
    }

    boolean act(int action) {
        return make(action, events -> session.act(action, events));
    }

    void advance(int action) {
        make(action, events -> session.advance(action, events));
    }

    /** Stops a climb, which banks its score, or takes it up again. */
    void setStopped(boolean stopped) {
        presenter.screen().skipAhead();
        session.setStopped(stopped);
        keepResult();
        navigator.openRun();
    }

    private boolean make(int action, Predicate<Events> bringsResult) {
        if (navigator.refusesAsReplay()
                || !onScreen.isPlaying()
                || session.run().isStopped()
                || session.run().entered()) {
            return false;
        }
        presenter.screen().skipAhead();
        String refusal = session.run().game().refusal(action);
        if (refusal != null) {
            controls.answer(refusal);
            return false;
        }
        presenter.present(action, events -> {
            if (bringsResult.test(events)) {
                keepResult();
            }
            navigator.refreshRun();
        });
        return true;
    }

    /** Making room reads the whole history, so it waits until the move is shown. */
    private void keepResult() {
        askToKeepStorage();
        if (session.run().hasEnded()) {
            Frames.afterPaint(history::makeRoom);
        }
    }

    @JSBody(
            script =
                    "if (navigator.storage && navigator.storage.persist) navigator.storage.persist().then(null, Object);")
    private static native void askToKeepStorage();
}
