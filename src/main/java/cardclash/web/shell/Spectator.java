package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.store.Run;
import cardclash.web.dom.Address;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows a replay on the mode's own screen. Its run lives in memory alone. */
final class Spectator<G extends Game<G>> implements Reel {
    private static final String RUN_ID = "replay";
    private static final int PACE_MILLIS = 900;

    private final App<G> app;
    private final Screen<G> screen;
    private final Mode<G> rules;
    private final Replay replay;
    private final String note;
    private Run<G> run;

    /** @throws DataException unless these rules can play the replay to its end */
    Spectator(App<G> app, Screen<G> screen, Mode<G> rules, Replay replay, String note) {
        this.app = app;
        this.screen = screen;
        this.rules = rules;
        this.replay = replay;
        this.note = note;
        run = Run.from(RUN_ID, replay, replay.moves().size(), rules);
    }

    Run<G> run() {
        return run;
    }

    @Override
    public int position() {
        return run.moves();
    }

    @Override
    public int moveCount() {
        return replay.moves().size();
    }

    @Override
    public String nextMove() {
        return position() < moveCount() ? run.game().describe(replay.moves().get(position())) : "";
    }

    @Override
    public String note() {
        return note;
    }

    @Override
    public void seek(int position) {
        app.hints().forget();
        screen.close();
        Dialog.closeAll();
        Fx.stop();
        run = Run.from(RUN_ID, replay, Math.max(0, Math.min(position, moveCount())), rules);
        screen.open(run.game());
        settle();
    }

    @Override
    public void step() {
        app.hints().forget();
        screen.skipAhead();
        if (position() == moveCount()) {
            return;
        }
        while (isReading()) {
            Dialog.dismissTop();
        }
        if (run.game().over()) {
            Dialog.closeAll();
        }
        int action = replay.moves().get(position());
        Screen.Move move = screen.watch(run.game(), action);
        run.apply(action, move);
        move.present();
        if (screen.isBehind()) {
            Dom.body().setAttribute("data-busy", "");
        } else {
            settle();
        }
    }

    /** The ending has no Save and no Play Again, since the run is not this player's. */
    void settle() {
        G game = run.game();
        Dom.body().setAttribute("data-phase", game.phaseId());
        Dom.body().removeAttribute("data-busy");
        if (game.over()) {
            Dialog.closeAll();
            Ending ending = screen.ending(game);
            Dialog dialog = new Dialog(ending.triumph() ? "replay-ending triumph" : "replay-ending", ending.heading());
            dialog.header().insertBefore(art(ending.art()), dialog.header().getFirstChild());
            dialog.header().appendChild(app.controls().helpButton());
            HTMLElement score = testId(el("b", "final-score", String.valueOf(game.score())), "final-score");
            dialog.content().setAttribute("tabindex", "0");
            dialog.add(el("p", "score-plate", el("span", "eyebrow", "Final score "), score), ending.summary())
                    .open();
        }
    }

    @Override
    public boolean isHeld() {
        return screen.isBehind() || screen.isPerforming() || isReading();
    }

    private static boolean isReading() {
        return Dom.within(Dialog.scope(), "dialog.viewer");
    }

    @Override
    public int pace() {
        return Math.max(PACE_MILLIS / 3, Motion.scaled(PACE_MILLIS));
    }

    @Override
    public boolean canPlayOn() {
        return !run.game().over() || screen.ending(run.game()).keepClimbing() != Ending.FINAL;
    }

    @Override
    public void playOn() {
        app.playOn(Run.from(Address.randomWord(12), replay, position(), rules));
    }

    @Override
    public void leave() {
        app.leaveReplay();
    }
}
