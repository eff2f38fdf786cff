package cardclash.web.shell;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.web.dom.Address;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Motion;

/** Shows a replay on the mode's own screen. Its run lives in memory alone. A position is a number of moves made. */
final class Spectator<G extends Game<G>> {
    private static final String RUN_ID = "replay";
    private static final int PACE_MILLIS = 900;

    private final RunFormat<G> format;
    private final OnScreen<G> onScreen;
    private final Presenter<G> presenter;
    private final Screen<G> screen;
    private final Replay played;
    /** What is on show: the run as it was played, or a better line that leaves it at {@link #fork}. */
    private Replay replay;

    private int fork = -1;
    private Run<G> run;

    Spectator(Replay replay, RunFormat<G> format, OnScreen<G> onScreen, Presenter<G> presenter) {
        played = replay;
        this.replay = replay;
        this.format = format;
        this.onScreen = onScreen;
        this.presenter = presenter;
        screen = presenter.screen();
        run = format.follow(RUN_ID, replay, 0);
    }

    int position() {
        return run.moves();
    }

    int moveCount() {
        return replay.moves().size();
    }

    /** The coming move in a few words. There must be one. */
    String nextMove() {
        return run.game().describe(replay.moves().get(position()));
    }

    /** Goes on from here with other moves. */
    void branch(IntList line) {
        fork = position();
        replay = played.branch(fork, line);
    }

    /** Where the line on show leaves the run, or -1. */
    int fork() {
        return fork;
    }

    /** Going back to a fork, or past it, returns to the run as it was played. */
    void seek(int position) {
        if (position <= fork) {
            fork = -1;
            replay = played;
        }
        screen.close();
        run = format.follow(RUN_ID, replay, Math.max(0, Math.min(position, moveCount())));
        onScreen.setWatching(run);
        presenter.open();
    }

    /** Shows the next move as it was played. */
    void step() {
        screen.skipAhead();
        if (position() == moveCount()) {
            return;
        }
        while (Dialog.isViewing()) {
            Dialog.dismissTop();
        }
        int action = replay.moves().get(position());
        presenter.present(action, events -> run.apply(action, events));
    }

    /** Whether the last move is still being shown, or the viewer is reading something or is away. */
    boolean isHeld() {
        return screen.isBehind() || screen.isPerforming() || Dialog.isViewing() || Dom.isPageHidden();
    }

    void setPaused(boolean paused) {
        onScreen.setPaused(paused);
    }

    boolean reachesAnEnding() {
        return format.follow(RUN_ID, played, played.moves().size()).hasEnded();
    }

    boolean hasEnded() {
        return run.hasEnded();
    }

    /** How many milliseconds to leave a move on show. */
    int pace() {
        return Math.max(PACE_MILLIS / 3, Motion.scaled(PACE_MILLIS));
    }

    boolean canPlayOn() {
        return !run.game().over() || screen.ending(run.game()).keepClimbing() != Ending.FINAL;
    }

    /** This position as a run of its own. */
    Run<G> takeUp() {
        return format.follow(Address.randomWord(12), replay, position());
    }
}
