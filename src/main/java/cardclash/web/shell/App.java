package cardclash.web.shell;

import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Profile;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.store.SavedRun;
import cardclash.store.Session;
import cardclash.store.Setting;
import cardclash.store.Vault;
import cardclash.web.dom.Address;
import cardclash.web.dom.BrowserStore;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Downloads;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.dom.TapGuard;
import cardclash.web.widgets.LeaderList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** Runs one mode in the page: title, run and ending, with every move applied, saved and only then shown. */
public final class App<G extends Game<G>> implements Table<G> {
    private static final int EXTRAS_DELAY_MILLIS = 500;
    private static final String GONE = "gone";

    private final ModeName mode;
    private final RunFormat<G> format;
    private final Vault vault = new Vault(new BrowserStore(), new StorageNotices());
    private final Backdrop backdrop = new Backdrop();
    private final Preferences preferences = new Preferences(vault, backdrop);
    private final Profile profile;
    private final Extras extras;
    private final Session<G> session;
    private final SharedControls controls;
    private final Screen<G> screen;
    private final Replays<G> replays;
    private final Hints hints;
    private final RunGuard guard;
    private final Starts starts;
    private TitleDialog title;

    /** The name typed at the run's end. It outlasts that dialog, which a replay or a further climb closes. */
    private String typedName = "";
    /** Whether the player's own run is on screen, rather than the title or a replay. */
    private boolean playing;
    /** Whether a replay has taken the place of that run, and gives it back when it is left. */
    private boolean interrupted;

    @SuppressWarnings("NullAway") // The screen needs its table to be built, and uses only the controls meanwhile.
    private App(RunFormat<G> format, Function<Table<G>, Screen<G>> newScreen) {
        mode = format.mode();
        this.format = format;
        session = new Session<>(format, vault, Clock.CALENDAR);
        profile = new Profile(mode, vault, () -> playing && session.run().ranked());
        extras = new Extras(mode, new AppHost(this, vault, preferences));
        replays = new Replays<>(this, format.rules(), extras);
        hints = new Hints(this, session, extras);
        guard = new RunGuard(this, session, vault);
        starts = new Starts(this, session);
        controls = new SharedControls(this, mode);
        screen = newScreen.apply(this);
    }

    public static <G extends Game<G>> void launch(RunFormat<G> format, Function<Table<G>, Screen<G>> newScreen) {
        new App<>(format, newScreen).boot();
    }

    private void boot() {
        Notices.moveInto(clear(Dialog.scope()));
        Dom.body().setAttribute("data-mode", mode.id());
        TapGuard.install();
        Keys.listen(this::key, () -> preferences.current().is(Setting.SHORTCUTS, "on"));
        Window.current().addEventListener("storage", event -> storageChanged());
        // A page that Back restores has heard no storage events meanwhile.
        Window.current().addEventListener("pageshow", event -> storageChanged());
        Window.current().addEventListener("pagehide", event -> leaveRun());
        preferences.reload();
        vault.probe();
        Window.setTimeout(extras::warm, EXTRAS_DELAY_MILLIS);
        Updates.watch(vault::holdsUnsavedPlay);
        showTitle();
        String asked = Address.parameter("resume");
        if (!asked.isEmpty()) {
            Address.drop("resume");
            resume(asked);
        }
        replays.followAddress();
        Window.current().addEventListener("hashchange", event -> replays.followAddress());
        // A frame is on the glass only by the time the next is drawn.
        Frames.afterPaint(() -> Frames.afterPaint(this::fetchTheRest));
    }

    private boolean key(String key) {
        if (key.equals("h") && (playing || replays.isOpen())) {
            hint();
            return true;
        }
        return replays.isOpen() ? key.equals("Escape") && screen.key(key) : playing && screen.key(key);
    }

    private void fetchTheRest() {
        Downloads.allow();
        backdrop.allow();
    }

    /** Another tab has written something. */
    private void storageChanged() {
        preferences.reload();
        refreshRun();
        refreshStored();
    }

    /** Brings the leaders up to date, and Continue if the title is open. */
    void refreshStored() {
        if (!playing && !replays.isOpen()) {
            title.offer(session.resume() ? session.standing() : null);
        }
        refreshLeaders();
    }

    @Override
    public void leave() {
        if (replays.isOpen()) {
            leaveReplay();
            if (!playing) {
                return;
            }
        }
        showTitle();
    }

    /** Enters the score of the run that the player turns from, and returns what there is to say of that. */
    private String leaveRun() {
        if (!playing && !interrupted) {
            return "";
        }
        session.leave(typedName);
        int place = session.run().entered() ? -1 : session.scores().placeHeld(session.standing());
        return place < 0 ? "" : "Your last score is number " + (place + 1) + " on the leaderboard.";
    }

    void showTitle() {
        leaveRun();
        typedName = "";
        hints.forget();
        replays.close();
        Starts.hideNotice();
        interrupted = false;
        playing = false;
        refreshRun();
        Dialog.closeAll();
        Fx.stop();
        screen.close();
        Dom.remove(screen.root());
        Dom.body().setAttribute("data-phase", "title");
        Dom.body().removeAttribute("data-busy");
        title = new TitleDialog(this, screen, mode);
        refreshStored();
        title.open();
    }

    void resume() {
        takeUp(session.resume());
    }

    /** Resumes a run of the history. */
    void resume(String name) {
        takeUp(session.resume(name));
    }

    void catchUp() {
        takeUp(session.catchUp());
    }

    private void takeUp(boolean found) {
        if (found) {
            openRun();
        } else {
            showTitle();
            Notices.show(GONE, "⚠️", "That run has been finished or deleted since.");
        }
    }

    @Override
    public Run<G> run() {
        return replays.isOpen() ? replays.spectator().run() : session.run();
    }

    SavedRun savedRun() {
        return format.save(run());
    }

    Starts starts() {
        return starts;
    }

    @Override
    public void restart() {
        starts.restart();
    }

    @Override
    public void restart(String seed) {
        starts.typed(seed);
    }

    /** Leaves the run in play for the one that {@code start} gives the session. A replay refuses, and gives false. */
    boolean begin(Runnable start) {
        if (refusesAsReplay()) {
            return false;
        }
        String entered = leaveRun();
        typedName = "";
        start.run();
        openRun();
        if (!entered.isEmpty()) {
            say(entered);
        }
        return true;
    }

    void undoRestart() {
        if (session.undoRestart()) {
            openRun();
            say("Your earlier run is back.");
        }
        refreshRun();
    }

    /** Stops a climb, which banks its score, or takes it up again. */
    void setStopped(boolean stopped) {
        screen.skipAhead();
        session.setStopped(stopped);
        noteResult();
        openRun();
    }

    private void openRun() {
        hints.forget();
        replays.close();
        Starts.hideNotice();
        Notices.hide(GONE);
        ReplayAddress.clear(mode.id());
        interrupted = false;
        fetchTheRest();
        Focus.across(() -> {
            Dialog.closeAll();
            Fx.stop();
            playing = true;
            if (screen.root().getParentNode() == null) {
                Dialog.scope().appendChild(screen.root());
            }
            refreshRun();
            refreshLeaders();
            screen.open(game());
            settle();
        });
    }

    /** Updates all that the shell shows of the run's standing. */
    private void refreshRun() {
        guard.refresh();
        controls.showRun(playing ? session.run() : null, playing && session.canUndoRestart());
    }

    @Override
    public boolean act(int action) {
        return make(action, session::act);
    }

    @Override
    public void advance(int action) {
        make(action, session::advance);
    }

    private boolean make(int action, BiConsumer<Integer, Events> applyAndSave) {
        if (refusesAsReplay() || !playing || run().isStopped() || run().entered()) {
            return false;
        }
        screen.skipAhead();
        String refusal = game().refusal(action);
        if (refusal != null) {
            say(refusal);
            return false;
        }
        hints.forget();
        Screen.Move move = screen.watch(game(), action);
        boolean wasOver = game().over();
        boolean hadWon = game().won();
        boolean wasDecided = game().conclusion().over();
        applyAndSave.accept(action, move);
        if (game().conclusion().over() != wasDecided || game().won() != hadWon) {
            noteResult();
        }
        Focus.across(() -> {
            if (wasOver) {
                Dialog.closeAll();
            }
            refreshRun();
            move.present();
            if (!screen.isBehind()) {
                settle();
            }
        });
        if (screen.isBehind()) {
            Dom.body().setAttribute("data-busy", "");
        }
        return true;
    }

    /** There is now something to keep. Making room reads the whole history, so it waits until the move is shown. */
    private void noteResult() {
        askToKeepStorage();
        if (session.standing().finished()) {
            Frames.afterPaint(new History(vault)::makeRoom);
        }
    }

    @JSBody(
            script =
                    "if (navigator.storage && navigator.storage.persist) navigator.storage.persist().then(null, Object);")
    private static native void askToKeepStorage();

    @Override
    public void settle() {
        if (replays.isOpen()) {
            replays.spectator().settle();
            return;
        }
        Dom.body().setAttribute("data-phase", run().hasEnded() ? "over" : game().phaseId());
        Dom.body().removeAttribute("data-busy");
        if (run().hasEnded()) {
            Dialog.closeAll();
            new GameOverDialog(this, session, mode, screen.ending(game())).open();
        }
    }

    String typedName() {
        return typedName;
    }

    void setTypedName(String name) {
        typedName = name;
    }

    Replays<G> replays() {
        return replays;
    }

    RunGuard guard() {
        return guard;
    }

    Hints hints() {
        return hints;
    }

    @Override
    public void hint() {
        hints.ask();
    }

    Screen<G> screen() {
        return screen;
    }

    /** Puts the screen at a replay's disposal. The player's run waits in its session, untouched. */
    void makeWayForReplay() {
        interrupted |= playing;
        playing = false;
        refreshRun();
        Dialog.closeAll();
        if (screen.root().getParentNode() == null) {
            Dialog.scope().appendChild(screen.root());
        }
    }

    /** Goes back to what the replay took the place of. */
    void leaveReplay() {
        if (interrupted) {
            openRun();
        } else {
            showTitle();
        }
    }

    void playOn(Run<G> takenUp) {
        replays.close();
        begin(() -> session.start(takenUp));
        say("Your move. This run earns no place, record or achievement.");
    }

    private boolean refusesAsReplay() {
        if (replays.isOpen()) {
            say(Replays.ONLY_WATCHING);
        }
        return replays.isOpen();
    }

    void refreshLeaders() {
        controls.showLeaders(LeaderList.of(session.scores().leaders(), mode, -1));
    }

    @Override
    public boolean isPlaying() {
        return playing;
    }

    @Override
    public void showLeaders() {
        Dialog.viewer("narrow", "Local Leaders")
                .add(
                        LeaderList.of(session.scores().leaders(), mode, -1),
                        el("p", "fine-print", "The leaderboard is kept on this device only."))
                .open();
    }

    void showSettings() {
        showPanel("settings", "Settings");
    }

    @Override
    public String setting(Setting setting) {
        return preferences.current().get(setting);
    }

    @Override
    public void choose(Setting setting, String option) {
        preferences.choose(setting, option);
    }

    @Override
    public Profile profile() {
        return profile;
    }

    @Override
    public boolean isFirstTime(String tip) {
        return playing && new Profile(mode, vault).mark(tip);
    }

    @Override
    public void showHowToPlay() {
        showPanel("manual", "How to Play");
    }

    @Override
    public void showPanel(String name, String title) {
        extras.open(name, title);
    }

    @Override
    public G game() {
        return run().game();
    }

    @Override
    public void say(String status) {
        controls.say(status);
    }

    @Override
    public SharedControls controls() {
        return controls;
    }

    @Override
    public void cue(Cue cue, int delay) {
        Window.setTimeout(() -> preferences.react(cue), Motion.isStill() ? 0 : Motion.scaled(delay));
    }
}
