package cardclash.web.shell;

import cardclash.store.ModeName;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.store.Vault;
import cardclash.web.coach.RunChecker;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Later;
import cardclash.web.panels.BackupSection;
import cardclash.web.panels.DailyPanel;
import cardclash.web.panels.HistoryActions;
import cardclash.web.panels.HistoryPanel;
import cardclash.web.panels.SeedPanel;
import cardclash.web.panels.SettingsPanel;
import cardclash.web.panels.ShareBox;
import cardclash.web.panels.TierPanel;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens each panel in its dialog, and connects it with the page. */
final class Panels implements HistoryActions {
    private final RunFormat<?> format;
    private final ModeName mode;
    private final Vault vault;
    private final Preferences preferences;
    private final RunChecker checker;
    private final OnScreen<?> onScreen;
    private final Navigator<?> navigator;
    private final Starts<?> starts;
    private final Replays<?> replays;
    private final RunGuard guard;

    Panels(
            RunFormat<?> format,
            Vault vault,
            Preferences preferences,
            RunChecker checker,
            OnScreen<?> onScreen,
            Navigator<?> navigator,
            Starts<?> starts,
            Replays<?> replays,
            RunGuard guard) {
        this.format = format;
        mode = format.mode();
        this.vault = vault;
        this.preferences = preferences;
        this.checker = checker;
        this.onScreen = onScreen;
        this.navigator = navigator;
        this.starts = starts;
        this.replays = replays;
        this.guard = guard;
    }

    void daily() {
        Later.run(() -> open("daily", "Daily Run", DailyPanel.build(format, vault, starts::exactly, this::resume)));
    }

    void tiers() {
        Later.run(() -> open("tiers", "Tiers", TierPanel.build(format, vault, starts.tier(), starts::atTier)));
    }

    void seed() {
        Later.run(() -> open("seed", "Seed", SeedPanel.build(starts::typed)));
    }

    void history() {
        Later.run(() -> open("history", "History", new HistoryPanel(mode, vault, this).element(checker)));
    }

    void settings() {
        Later.run(this::openSettings);
    }

    private void openSettings() {
        // The title first, so that the run in play is left, and its score entered, before the backup joins it.
        BackupSection backups = new BackupSection(vault, checker, navigator::showTitle, () -> {
            preferences.reload();
            navigator.refreshStored();
        });
        Run<?> run = onScreen.hasRun() ? onScreen.run() : null;
        open("settings", "Settings", SettingsPanel.build(run, preferences.current(), preferences::choose, backups));
    }

    void share() {
        Later.run(() -> open("share", "Share", ShareBox.of(onScreen.saved(), vault)));
    }

    void review() {
        review(onScreen.saved().replay());
    }

    @Override
    public void review(String code) {
        Later.run(() -> replays.review(code));
    }

    private static void open(String css, String title, HTMLElement panel) {
        Dialog.viewer(css, title).add(panel).open();
    }

    @Override
    public void resume(String name) {
        navigator.resume(name);
    }

    @Override
    public void repeat(String seed, int tier) {
        starts.repeat(seed, tier);
    }

    @Override
    public void watch(String code) {
        replays.open(code);
    }

    @Override
    public HTMLElement link(HTMLElement anchor, String address) {
        return guard.link(anchor, address);
    }

    @Override
    public void runsChanged() {
        navigator.refreshStored();
    }
}
