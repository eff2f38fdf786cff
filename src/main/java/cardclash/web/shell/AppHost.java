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
    public void notice(String topic, String emoji, String message) {
        Notices.show(topic, emoji, message);
    }

    @Override
    public String game() {
        return app.isPlaying() ? app.game().save().toString() : "";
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
    public void settingsChanged() {
        preferences.reload();
    }

    @Override
    public void runsChanged() {
        app.showTitle();
    }
}
