package cardclash.web.shell;

import static cardclash.web.dom.Dom.toggle;

import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.store.Run;
import cardclash.web.dom.Busy;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Notices;
import cardclash.web.dom.TapGuard;
import java.util.function.Consumer;

/** Has the mode's screen show a game and its moves, the player's and a replay's alike, and keeps the page's phase in step. */
final class Presenter<G extends Game<G>> {
    private static final String PHASE = "data-phase";

    private final Screen<G> screen;
    private final OnScreen<G> onScreen;
    private final Hints hints;
    private final Runnable showEnding;

    Presenter(Screen<G> screen, OnScreen<G> onScreen, Hints hints, Runnable showEnding) {
        this.screen = screen;
        this.onScreen = onScreen;
        this.hints = hints;
        this.showEnding = showEnding;
    }

    Screen<G> screen() {
        return screen;
    }

    /** Shows the run that has just come on screen. */
    void open() {
        sweep();
        if (screen.root().getParentNode() == null) {
            Dialog.scope().appendChild(screen.root());
        }
        toggle(screen.root(), "watched", onScreen.isWatching());
        Notices.moveInto(Dialog.scope());
        TapGuard.screenOpened();
        screen.open(onScreen.run().game());
        settle();
    }

    /** Takes the screen out of the page, for the title. */
    void remove() {
        sweep();
        screen.close();
        Dom.remove(screen.root());
        Notices.moveInto(Dialog.scope());
        setPhase("title");
    }

    /** Shows a legal move, which {@code apply} makes. */
    void present(int action, Consumer<Events> apply) {
        hints.forget();
        Notices.standAside(false);
        G game = onScreen.run().game();
        Screen.Move move = screen.watch(game, action);
        boolean wasOver = game.over();
        Focus.across(() -> {
            apply.accept(move);
            if (wasOver) {
                Dialog.closeAll();
            }
            move.present();
            if (screen.isBehind()) {
                Busy.BEHIND.set(true);
            } else {
                settle();
            }
        });
    }

    /** The screen shows the game as it is. */
    void settle() {
        Run<G> run = onScreen.run();
        setPhase(run.hasEnded() ? "over" : run.game().phaseId());
        Handover.follow(screen.showsFight(run.game()), run.hasEnded());
        if (run.hasEnded()) {
            Dialog.closeAll();
            showEnding.run();
        }
    }

    private void sweep() {
        hints.forget();
        Dialog.closeAll();
        Fx.stop();
    }

    private static void setPhase(String phase) {
        if (!phase.equals(Dom.body().getAttribute(PHASE))) {
            Dom.body().setAttribute(PHASE, phase);
            TapGuard.screenOpened();
        }
        Busy.BEHIND.set(false);
    }
}
