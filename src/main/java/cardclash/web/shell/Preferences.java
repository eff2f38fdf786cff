package cardclash.web.shell;

import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.store.Vault;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Motion;
import org.teavm.jso.JSBody;

/** The settings in force: reads them and applies them to the page. */
final class Preferences {
    private final Vault vault;
    private final Backdrop backdrop;
    private Settings settings = Settings.DEFAULTS;
    private final Sound sound = new Sound(() -> settings);

    Preferences(Vault vault, Backdrop backdrop) {
        this.vault = vault;
        this.backdrop = backdrop;
        onSystemMotionChange(query -> apply());
    }

    Settings current() {
        return settings;
    }

    void reload() {
        settings = vault.read(Settings.SLOT, Settings.DEFAULTS);
        apply();
    }

    void choose(Setting setting, String option) {
        String before = settings.get(Setting.SOUND) + settings.get(Setting.VOLUME);
        Settings.choose(vault, setting, option);
        reload();
        if (!before.equals(settings.get(Setting.SOUND) + settings.get(Setting.VOLUME))) {
            sound.sample();
        }
    }

    /** Light, sound and touch, as far as the settings allow each. */
    void react(Cue cue) {
        sound.play(cue);
        if (cue.colour != 0) {
            backdrop.pulse(cue.colour);
        }
    }

    private void apply() {
        boolean still = settings.is(Setting.MOTION, "system")
                ? Motion.systemAsksForLess()
                : settings.is(Setting.MOTION, "reduced");
        Motion.configure(
                still, settings.is(Setting.SPEED, "slow") ? 160 : settings.is(Setting.SPEED, "fast") ? 50 : 100);
        backdrop.configure(!settings.is(Setting.BACKDROP, "off"), !still && settings.is(Setting.BACKDROP, "moving"));
        Dom.body().setAttribute("data-shortcuts", settings.get(Setting.SHORTCUTS));
    }

    @JSBody(
            params = "changed",
            script =
                    "matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', function(e) { changed(e.media); });")
    private static native void onSystemMotionChange(Callback changed);
}
