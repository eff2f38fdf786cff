package cardclash.web.shell;

import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.Mode;
import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Profile;
import cardclash.store.Result;
import cardclash.store.Run;
import cardclash.store.SeedText;
import cardclash.store.Session;
import cardclash.store.Setting;
import cardclash.store.Vault;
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
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.teavm.jso.browser.Window;

/** Runs one mode in the page: title, run and ending, with every move applied, saved and only then shown. */
public final class App<G extends Game<G>> implements Table<G> {
    private static final int EXTRAS_DELAY_MILLIS = 500;

    private final ModeName mode;
    private final Vault vault = new Vault(new BrowserStore(), new StorageNotices());
    private final Backdrop backdrop = new Backdrop();
    private final Preferences preferences = new Preferences(vault, backdrop);
    private final Profile profile;
    private final Extras extras;
    private final Session<G> session;
    private final Furniture furniture;
    private final Screen<G> screen;
    private final Replays<G> replays;
    private final Hints hints;
    private final RunGuard guard;
    /** Whether the player's own run is on screen, rather than the title or a replay. */
    private boolean playing;
    /** Whether a replay has taken the place of that run, and gives it back when it is left. */
    private boolean interrupted;

    @SuppressWarnings("NullAway") // The screen needs its table to be built, and uses only the furniture meanwhile.
    private App(ModeName mode, Mode<G> rules, Function<Table<G>, Screen<G>> newScreen) {
        this.mode = mode;
        session = new Session<>(mode, rules, vault);
        profile = new Profile(mode, vault);
        extras = new Extras(mode, new AppHost(this, vault, preferences));
        replays = new Replays<>(this, rules, extras);
        hints = new Hints(this, session, extras);
        guard = new RunGuard(this, session, vault);
        furniture = new Furniture(this, mode);
        screen = newScreen.apply(this);
    }

    public static <G extends Game<G>> void launch(
            ModeName mode, Mode<G> rules, Function<Table<G>, Screen<G>> newScreen) {
        new App<>(mode, rules, newScreen).boot();
    }

    private void boot() {
        Notices.moveInto(clear(Dialog.scope()));
        Dom.body().setAttribute("data-mode", mode.id());
        TapGuard.install();
        Keys.listen(this::key, () -> preferences.current().is(Setting.SHORTCUTS, "on"));
        Window.current().addEventListener("storage", event -> storageChanged());
        // A page that Back restores has heard no storage events meanwhile.
        Window.current().addEventListener("pageshow", event -> storageChanged());
        preferences.reload();
        vault.probe();
        Window.setTimeout(extras::warm, EXTRAS_DELAY_MILLIS);
        Updates.watch(guard::runIsUnsaved);
        showTitle();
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
        refreshLeaders();
        if (playing) {
            guard.refresh();
        } else if (session.isStale() && Dialog.depth() == 1 && !replays.isOpen()) {
            showTitle();
        }
    }

    /** The title, unless leaving would drop a run that only this tab holds. */
    @Override
    public void leave() {
        if (replays.isOpen()) {
            leaveReplay();
            if (!playing) {
                return;
            }
        }
        if (!guard.awaitsChoice()) {
            showTitle();
        }
    }

    void showTitle() {
        hints.forget();
        replays.close();
        interrupted = false;
        playing = false;
        guard.refresh();
        Dialog.closeAll();
        Fx.stop();
        screen.close();
        Dom.remove(screen.root());
        Dom.body().setAttribute("data-phase", "title");
        Dom.body().removeAttribute("data-busy");
        refreshLeaders();
        TitleDialog.open(this, screen, mode, session.resume() ? game() : null);
    }

    void resume() {
        if (session.resume()) {
            openRun();
        } else {
            showTitle();
        }
    }

    @Override
    public void restart() {
        restart(Address.parameter("seed"));
    }

    @Override
    public Run<G> run() {
        return replays.isOpen() ? replays.spectator().run() : session.run();
    }

    @Override
    public void restart(String seed) {
        if (refusesAsReplay()) {
            return;
        }
        boolean displacesNewer = playing && session.isStale();
        session.start(Address.randomWord(12), Address.seed(seed));
        openRun();
        if (SeedText.isTooLong(seed)) {
            Notices.show("seed", "✨", "That text is long, so all of it was made into the seed " + run().seed() + ".");
        } else {
            Notices.hide("seed");
        }
        if (displacesNewer && session.canUndoRestart()) {
            say("This replaced another tab's newer run.");
        }
    }

    void undoRestart() {
        if (session.undoRestart()) {
            openRun();
            say("Your earlier run is back.");
        }
        guard.refresh();
    }

    private void openRun() {
        hints.forget();
        replays.close();
        interrupted = false;
        fetchTheRest();
        Focus.across(() -> {
            Dialog.closeAll();
            Fx.stop();
            playing = true;
            if (screen.root().getParentNode() == null) {
                Dialog.scope().appendChild(screen.root());
            }
            guard.refresh();
            refreshLeaders();
            screen.open(game());
            settle();
        });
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
        if (refusesAsReplay() || !playing) {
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
        applyAndSave.accept(action, move);
        // A win counts at once, since a run that climbs on may never be finished.
        if (game().over() || game().won() != hadWon) {
            History.record(vault, Result.of(mode, run(), screen.deck(game()), Clock.now()));
        }
        Focus.across(() -> {
            if (wasOver) {
                Dialog.closeAll();
            }
            guard.refresh();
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

    @Override
    public void settle() {
        if (replays.isOpen()) {
            replays.spectator().settle();
            return;
        }
        Dom.body().setAttribute("data-phase", game().phaseId());
        Dom.body().removeAttribute("data-busy");
        if (game().over()) {
            Dialog.closeAll();
            new GameOverDialog(this, session, mode, screen.ending(game())).open();
        }
        if (Dialog.holdsThePage()) {
            guard.refresh();
        }
    }

    Replays<G> replays() {
        return replays;
    }

    /** Whether the player's run is on screen, or waits behind a replay. */
    boolean hasRunOpen() {
        return playing || interrupted;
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
        guard.refresh();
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
        session.start(takenUp);
        openRun();
        say("Your move. This run earns no leaderboard place.");
    }

    private boolean refusesAsReplay() {
        if (replays.isOpen()) {
            say(Replays.ONLY_WATCHING);
        }
        return replays.isOpen();
    }

    void refreshLeaders() {
        furniture.showLeaders(LeaderList.of(session.leaders(), mode, -1));
    }

    @Override
    public boolean isPlaying() {
        return playing;
    }

    @Override
    public void showLeaders() {
        Dialog.viewer("narrow", "Local Leaders")
                .add(
                        LeaderList.of(session.leaders(), mode, -1),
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
        furniture.say(status);
    }

    @Override
    public Furniture furniture() {
        return furniture;
    }

    @Override
    public void cue(Cue cue, int delay) {
        Window.setTimeout(() -> preferences.react(cue), Motion.isStill() ? 0 : Motion.scaled(delay));
    }
}
