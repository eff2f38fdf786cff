package cardclash.web.shell;

import cardclash.store.ModeName;
import cardclash.store.Run;
import cardclash.store.Vault;
import cardclash.web.coach.RunChecker;
import cardclash.web.dom.Dialog;
import cardclash.web.panels.BackupSection;
import cardclash.web.panels.DailyPanel;
import cardclash.web.panels.HistoryActions;
import cardclash.web.panels.HistoryPanel;
import cardclash.web.panels.SeedPanel;
import cardclash.web.panels.SettingsPanel;
import cardclash.web.panels.ShareBox;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens each panel in its dialog, and connects it with the page. */
final class Panels implements HistoryActions {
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
            ModeName mode,
            Vault vault,
            Preferences preferences,
            RunChecker checker,
            OnScreen<?> onScreen,
            Navigator<?> navigator,
            Starts<?> starts,
            Replays<?> replays,
            RunGuard guard) {
        this.mode = mode;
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
        open("daily", "Daily Run", DailyPanel.build(mode, vault, starts::exactly, this::resume));
    }

    void seed() {
        open("seed", "Seed", SeedPanel.build(starts::typed));
    }

    void history() {
        open("history", "History", new HistoryPanel(mode, vault, this).element(checker));
    }

    void settings() {
        // The title first, so that the run in play is left, and its score entered, before the backup joins it.
        BackupSection backups = new BackupSection(vault, checker, navigator::showTitle, () -> {
            preferences.reload();
            navigator.refreshStored();
        });
        Run<?> run = onScreen.hasRun() ? onScreen.run() : null;
        open("settings", "Settings", SettingsPanel.build(run, preferences.current(), preferences::choose, backups));
    }

    void share() {
        open("share", "Share", ShareBox.of(onScreen.saved(), vault));
    }

    void review() {
        review(onScreen.saved().replay());
    }

    @Override
    public void review(String code) {
        replays.review(code);
    }

    private static void open(String css, String title, HTMLElement panel) {
        Dialog.viewer(css, title).add(panel).open();
    }

    @Override
    public void resume(String name) {
        navigator.resume(name);
    }

    @Override
    public void repeat(String seed) {
        starts.exactly(seed);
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
