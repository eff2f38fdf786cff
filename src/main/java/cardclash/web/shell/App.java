package cardclash.web.shell;

import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.core.data.DataException;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.PackLink;
import cardclash.core.game.Replay;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackStack;
import cardclash.store.History;
import cardclash.store.ModeCache;
import cardclash.store.ModeName;
import cardclash.store.Profile;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.store.Session;
import cardclash.store.Setting;
import cardclash.store.Totals;
import cardclash.store.Vault;
import cardclash.web.coach.Coach;
import cardclash.web.coach.RunChecker;
import cardclash.web.dom.Address;
import cardclash.web.dom.Back;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Downloads;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Later;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.dom.TapGuard;
import cardclash.web.panels.DamageReport;
import cardclash.web.panels.ReviewDialog;
import cardclash.web.panels.ShareBox;
import cardclash.web.widgets.LeaderList;
import cardclash.web.widgets.StorageNotices;
import cardclash.web.widgets.Updates;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Puts one mode's page together, and passes what its screen and controls ask for to the part whose job that is. */
public final class App<G extends Game<G>> implements Table<G>, SharedControls.Commands {
    private static final int COACH_DELAY_MILLIS = 500;

    private final Vault vault = new Vault(Handover.store(), new StorageNotices());
    private final Backdrop backdrop = new Backdrop();
    private final Preferences preferences = new Preferences(vault, backdrop);
    private final Coach coach = new Coach();
    private final RunFormat<G> format;
    private final ModeName mode;
    private final Session<G> session;
    private final OnScreen<G> onScreen;
    private final SharedControls controls;
    private final Screen<G> screen;
    private final Hints hints;
    private final Presenter<G> presenter;
    private final RunGuard guard;
    private final Navigator<G> navigator;
    private final Moves<G> moves;

    private final Starts<G> starts;
    private final Replays<G> replays;
    private final Panels panels;
    private final Menu menu;

    private App(RunFormat<G> format, Function<Table<G>, Screen<G>> newScreen) {
        this.format = format;
        mode = format.mode();
        session = new Session<>(format, vault, Clock.CALENDAR);
        onScreen = new OnScreen<>(session, format);
        controls = new SharedControls(this, mode);
        menu = new Menu(this, controls::answer);
        screen = newScreen.apply(this);
        hints = new Hints(coach, session, onScreen, screen, controls);
        presenter = new Presenter<>(screen, onScreen, hints, this::showEnding);
        guard = new RunGuard(session, vault);
        navigator = new Navigator<>(session, onScreen, presenter, controls, guard, this::newTitle, this::fetchTheRest);
        moves = new Moves<>(session, onScreen, presenter, navigator, controls, new History(vault));

        starts = new Starts<>(session, onScreen, navigator, format);
        replays = new Replays<>(
                format, onScreen, presenter, navigator, starts, guard, hints, new ReviewDialog(coach, mode));
        panels = new Panels(
                format, vault, preferences, new RunChecker(format, coach), onScreen, navigator, starts, replays, guard);
    }

    public static <G extends Game<G>> void launch(
            Rulebook<? extends Mode<G>> rulebook, Function<Table<G>, Screen<G>> newScreen) {
        new App<>(new RunFormat<G>(new ModeCache<>(rulebook)), newScreen).boot();
    }

    private void boot() {
        Notices.moveInto(clear(Dialog.scope()));
        Dom.body().setAttribute("data-mode", mode.id());
        TapGuard.install();
        Back.listen(() -> Dialog.isViewing() || onScreen.isWatching(), this::goBack);
        Keys.listen(this::key, () -> preferences.current().is(Setting.SHORTCUTS, "on"));
        Window.current().addEventListener("storage", event -> storageChanged());
        // A page that Back restores has heard no storage events meanwhile.
        Window.current().addEventListener("pageshow", event -> storageChanged());
        Window.current().addEventListener("pagehide", event -> navigator.leaveRun());
        preferences.reload();
        vault.probe();
        Window.setTimeout(() -> coach.warmUp(mode), COACH_DELAY_MILLIS);
        Updates.watch(vault::holdsUnsavedPlay);
        if (Handover.is(Handover.PLAY) || Handover.is(Handover.TRY)) {
            takeOver();
        } else {
            navigator.showTitle();
            starts.checkAddress();
        }
        String asked = Address.parameter("resume");
        if (!asked.isEmpty()) {
            Address.drop("resume");
            navigator.resume(asked);
        }
        replays.followAddress();
        Window.current().addEventListener("hashchange", event -> {
            if (!Back.isUndone(event)) {
                followAddress();
            }
        });
        // A frame is on the glass only by the time the next is drawn.
        Frames.afterPaint(() -> Frames.afterPaint(this::fetchTheRest));
    }

    private void takeOver() {
        try {
            Replay replay = Handover.replay();
            PackStack packs = format.rules(replay).ruleset().packs();
            if (Handover.is(Handover.TRY)) {
                navigator.begin(format.follow("try", replay, replay.moves().size()));
                Handover.showWayBack();
            } else {
                Address.rewrite(mode.id(), "");
                starts.first(packs);
                Notices.show(
                        Navigator.SEED_NOTICE,
                        "✨",
                        "The pack is in this run. What it adds turns up in rewards and fights.");
            }
        } catch (DataException e) {
            navigator.showTitle();
            Notices.show(Navigator.REPLAY_NOTICE, "⚠️", String.valueOf(e.getMessage()));
        }
    }

    private void followAddress() {
        if (Handover.is(PackLink.MARK)) {
            guard.beforeLeaving(Address::reload);
        } else {
            replays.followAddress();
        }
    }

    private void goBack() {
        if (Dialog.isViewing()) {
            Dialog.dismissTop();
        } else {
            navigator.leaveReplay();
        }
    }

    /** The keys that every mode has come after the screen's own. */
    private boolean key(String key) {
        if (!onScreen.hasRun()) {
            return false;
        }
        if ((key.equals("Escape") && Inspect.hide()) || (onScreen.isPlaying() && screen.key(key))) {
            return true;
        }
        switch (key) {
            case "Escape" -> showMenu();
            case "h" -> hint();
            case "r" -> restart();
            case "?" -> showHowToPlay();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void fetchTheRest() {
        Later.fetchAhead();
        Downloads.allow();
        backdrop.allow();
    }

    /** Another tab has written something. */
    private void storageChanged() {
        preferences.reload();
        navigator.refreshRun();
        navigator.refreshStored();
    }

    private TitleDialog newTitle() {
        return new TitleDialog(mode, screen, guard, starts::first, starts::tier, navigator::resume)
                .link("Daily Run", "open-daily", panels::daily)
                .links(
                        starts.topTier() == 0
                                ? List.of()
                                : List.of(TitleDialog.linkButton("Tiers", "open-tiers", panels::tiers)))
                .link("Seed", "open-seed", panels::seed)
                .link("History", "open-history", panels::history)
                .link("Leaders", "open-leaders", this::showLeaders)
                .link("How to Play", "open-manual", this::showHowToPlay)
                .links(screen.titleLinks())
                .link(
                        "Workshop",
                        "open-workshop",
                        () -> guard.beforeLeaving(
                                () -> Window.current().getLocation().assign("?workshop&mode=" + mode.id())))
                .link("Settings", "settings", panels::settings);
    }

    private void showEnding() {
        Ending ending = screen.ending(game());
        DamageReport damage = new DamageReport(coach, mode, run().replay());
        if (onScreen.isWatching()) {
            Later.run(() ->
                    ReplayEnding.open(ending, damage, game().score(), controls.menuButton(), starts::watchedSeed));
        } else {
            new GameOverDialog(ending, session, navigator, moves, starts, panels).open(damage, controls.menuButton());
        }
    }

    @Override
    public SharedControls controls() {
        return controls;
    }

    @Override
    public boolean hasRun() {
        return onScreen.hasRun();
    }

    @Override
    public boolean isWatching() {
        return onScreen.isWatching();
    }

    @Override
    public boolean isPaused() {
        return onScreen.isPaused() || Dom.isPageHidden();
    }

    @Override
    public Mode<G> rules() {
        return hasRun() ? game().mode() : format.rules(format.today());
    }

    @Override
    public Run<G> run() {
        return onScreen.run();
    }

    @Override
    public boolean act(int action) {
        return moves.act(action);
    }

    @Override
    public void advance(int action) {
        moves.advance(action);
    }

    @Override
    public void stopClimb() {
        moves.setStopped(true);
    }

    @Override
    public void settle() {
        presenter.settle();
    }

    @Override
    public void restart() {
        starts.restart();
    }

    @Override
    public void restart(String seed) {
        starts.typed(seed);
    }

    @Override
    public void undoRestart() {
        navigator.undoRestart();
    }

    @Override
    public void leave() {
        navigator.showTitle();
    }

    @Override
    public void hint() {
        hints.ask();
    }

    @Override
    public void showHowToPlay() {
        Later.run(() ->
                Dialog.viewer("manual", "How to Play").add(screen.manual()).open());
    }

    @Override
    public void showLeaders() {
        Dialog.viewer("narrow", "Local Leaders")
                .add(
                        LeaderList.of(session.scores().leaders(), mode, -1),
                        el("p", "fine-print", "The leaderboard is kept on this device only."))
                .open();
    }

    @Override
    public void showSettings() {
        panels.settings();
    }

    @Override
    public void showMenu() {
        screen.skipAhead();
        menu.open(screen.menuLinks(), onScreen.isPlaying());
    }

    @Override
    public void answer(String words) {
        controls.answer(words);
    }

    @Override
    public void say(String status) {
        controls.say(status);
    }

    @Override
    public void cue(Cue cue, int delay) {
        Window.setTimeout(() -> preferences.react(cue), Motion.isStill() ? 0 : Motion.scaled(delay));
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
        return new Profile(mode, vault, () -> onScreen.isPlaying() && run().ranked());
    }

    @Override
    public Totals totals() {
        return Totals.of(mode, vault);
    }

    @Override
    public boolean isFirstTime(String tip) {
        return onScreen.isPlaying() && new Profile(mode, vault).mark(tip);
    }

    @Override
    public Vault vault() {
        return vault;
    }

    @Override
    public void playWatchedSeed() {
        starts.watchedSeed();
    }

    @Override
    public HTMLElement share(String lines, String code) {
        return ShareBox.of(lines, code);
    }
}
