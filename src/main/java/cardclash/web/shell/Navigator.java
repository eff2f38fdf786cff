package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.store.ModeName;
import cardclash.store.Run;
import cardclash.store.Session;
import cardclash.store.Standing;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import cardclash.web.widgets.LeaderList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the page from one of its three places to another: the title, the player's run and a replay. */
final class Navigator<G extends Game<G>> {
    /** The topics of notices that go when the page moves on. */
    static final String SEED_NOTICE = "seed";

    static final String TWIST_NOTICE = "twist";
    static final String REPLAY_NOTICE = "replay";
    private static final String GONE_NOTICE = "gone";

    private final ModeName mode;
    private final Session<G> session;
    private final OnScreen<G> onScreen;
    private final Presenter<G> presenter;
    private final SharedControls controls;
    private final RunGuard guard;
    private final Supplier<TitleDialog> newTitle;
    private final Runnable runOpened;

    private @Nullable TitleDialog title;

    /** The name typed at the run's end. It outlasts that dialog, which a replay or a further climb closes. */
    private String typedName = "";

    /** Whether the player is in a run, though a replay may have taken its place for now. */
    private boolean inRun;

    Navigator(
            Session<G> session,
            OnScreen<G> onScreen,
            Presenter<G> presenter,
            SharedControls controls,
            RunGuard guard,
            Supplier<TitleDialog> newTitle,
            Runnable runOpened) {
        mode = session.mode();
        this.session = session;
        this.onScreen = onScreen;
        this.presenter = presenter;
        this.controls = controls;
        this.guard = guard;
        this.newTitle = newTitle;
        this.runOpened = runOpened;
    }

    String typedName() {
        return typedName;
    }

    void setTypedName(String name) {
        typedName = name;
    }

    /** Enters the score of the run that the player turns from. */
    void leaveRun() {
        if (inRun) {
            session.leave(typedName);
        }
    }

    void showTitle() {
        if (Handover.is(Handover.TRY)) {
            Handover.goBack();
            return;
        }
        leaveRun();
        typedName = "";
        inRun = false;
        moveOn();
        onScreen.setNone();
        refreshRun();
        presenter.remove();
        TitleDialog opened = newTitle.get();
        title = opened;
        refreshStored();
        opened.open();
    }

    void resume() {
        takeUp(session.resume());
    }

    /** Resumes a run of the history. */
    void resume(String name) {
        takeUp(session.resume(name));
    }

    private void takeUp(boolean found) {
        if (found) {
            openRun();
        } else {
            showTitle();
            Notices.show(GONE_NOTICE, "⚠️", "That run has been finished or deleted since.");
        }
    }

    /** Leaves the run in play for another. */
    void begin(Run<G> next) {
        Standing left = inRun && !session.run().entered() ? session.standing() : null;
        session.start(next, typedName);
        typedName = "";
        openRun();
        int place = left == null ? -1 : session.scores().placeHeld(left);
        if (place >= 0) {
            controls.say("Your last score is number " + (place + 1) + " on the leaderboard.");
        }
    }

    /** Makes a replay's position the player's own run. */
    void playOn(Run<G> takenUp) {
        begin(takenUp);
        controls.say("Your move. This run earns no place, record or achievement.");
    }

    void undoRestart() {
        if (session.undoRestart()) {
            openRun();
            controls.say("Your earlier run is back.");
        }
        refreshRun();
    }

    void openRun() {
        moveOn();
        ReplayAddress.clear(mode.id());

        inRun = true;
        runOpened.run();
        Focus.across(() -> {
            onScreen.setPlaying();
            refreshRun();
            refreshStored();
            presenter.open();
        });
    }

    /** Goes back to what the replay took the place of. That run has waited in its session, untouched. */
    void leaveReplay() {
        if (inRun) {
            openRun();
        } else if (Handover.leadsBack()) {
            Handover.goBack();
        } else {
            showTitle();
        }
    }

    /** Says why nothing can be played, if a replay is on screen, and returns whether one is. */
    boolean refusesAsReplay() {
        if (onScreen.isWatching()) {
            controls.answer("This is a replay. Play on from here to take over.");
        }
        return onScreen.isWatching();
    }

    private void moveOn() {
        for (String topic : List.of(SEED_NOTICE, TWIST_NOTICE, REPLAY_NOTICE, GONE_NOTICE)) {
            Notices.hide(topic);
        }
        if (onScreen.isWatching()) {
            presenter.screen().close();
            Notices.pin(null);
            ReplayAddress.clear(mode.id());
        }
    }

    /** Updates all that the shell shows of the run's standing. */
    void refreshRun() {
        boolean playing = onScreen.isPlaying();
        guard.refresh(playing, () -> takeUp(session.catchUp()));
        controls.showRun(playing ? session.run() : null, playing && session.canUndoRestart());
    }

    /** Brings the leaders up to date, and Continue if the title is open. */
    void refreshStored() {
        if (title != null && !onScreen.hasRun()) {
            title.offer(session.resume() ? session.standing() : null);
        }
        controls.showLeaders(LeaderList.of(session.scores().leaders(), mode, -1));
    }
}
