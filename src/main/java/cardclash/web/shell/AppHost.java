package cardclash.web.shell;

import cardclash.core.Json;
import cardclash.core.Replay;
import cardclash.store.Run;
import cardclash.store.Vault;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Notices;

/** The running game as its extras see it. */
final class AppHost implements Host {
    private final App<?> app;
    private final Vault vault;
    private final Preferences preferences;

    AppHost(App<?> app, Vault vault, Preferences preferences) {
        this.app = app;
        this.vault = vault;
        this.preferences = preferences;
    }

    @Override
    public String lendVault() {
        return vault.suspend();
    }

    @Override
    public void returnVault(String memory) {
        vault.resume(memory);
    }

    @Override
    public void notice(String topic, String emoji, String message) {
        Notices.show(topic, emoji, message);
    }

    @Override
    public String game() {
        return app.isPlaying() || app.replays().isOpen() ? app.game().save().toString() : "";
    }

    @Override
    public void start(String seed) {
        app.restart(seed);
    }

    @Override
    public void close() {
        Dialog.dismissTop();
    }

    @Override
    public String run() {
        if (!app.isPlaying()) {
            return "";
        }
        Run<?> run = app.run();
        Replay replay = run.replay();
        return Json.object()
                .put("id", run.id())
                .put("seed", run.seed())
                .put("replay", replay == null ? "" : replay.encode())
                .put("score", run.game().score())
                .put("stage", run.game().stage())
                .put("won", run.game().won())
                .put("over", run.game().over())
                .put("hinted", run.hinted())
                .put("ranked", run.ranked())
                .toString();
    }

    @Override
    public void openReplay(String code, int move, String note) {
        app.replays().open(code, move, note);
    }

    @Override
    public void pointAt(int action) {
        app.hints().pointAt(action);
    }

    @Override
    public Reel reel() {
        return app.replays().spectator();
    }

    @Override
    public boolean awaitsChoiceOfRun() {
        return app.guard().awaitsChoice();
    }

    @Override
    public void settingsChanged() {
        preferences.changed();
    }

    @Override
    public void runsChanged() {
        app.showTitle();
    }
}
