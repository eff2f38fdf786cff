package cardclash.web.shell;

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
    public void notice(String topic, String emoji, String message, String detail) {
        Notices.explain(topic, emoji, message, detail);
    }

    @Override
    public String game() {
        return app.isPlaying() || app.replays().isOpen() ? app.game().save().toString() : "";
    }

    @Override
    public void start(String text) {
        app.starts().typed(text);
    }

    @Override
    public void repeat(String seed) {
        app.starts().exactly(seed);
    }

    @Override
    public void resume(String name) {
        app.resume(name);
    }

    @Override
    public void close() {
        Dialog.dismissTop();
    }

    @Override
    public String run() {
        return app.isPlaying() || app.replays().isOpen()
                ? app.savedRun().toJson().toString()
                : "";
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
    public boolean holdsBack(String address) {
        return app.guard().holdsBack(address);
    }

    @Override
    public void settingsChanged() {
        preferences.changed();
    }

    @Override
    public void runsChanged() {
        app.refreshStored();
    }

    @Override
    public void showTitle() {
        app.showTitle();
    }
}
