package cardclash.web.extras;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Host;
import cardclash.web.widgets.FullScreen;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Settings, backups and how to install. */
final class SettingsPanel {
    private SettingsPanel() {}

    static HTMLElement build(Host host) {
        HTMLElement panel = el("div", "stack");
        SeedPanel.showCurrent(panel, host);
        Settings settings = Borrowed.read(host, vault -> vault.read(Settings.SLOT, Settings.DEFAULTS));
        for (Setting setting : Setting.values()) {
            // The battle's own controls set its speed.
            if (setting != Setting.BATTLE_SPEED) {
                panel.appendChild(choice(setting, settings, host));
            }
        }
        panel.appendChild(new Backups(host).section());
        if (!FullScreen.isInstalled()) {
            panel.appendChild(
                    el(
                            "section",
                            "settings-section",
                            el("h3", "side-title", "Install"),
                            el(
                                    "p",
                                    "fine-print",
                                    "Choose Install in the browser's menu, or on an iPhone or iPad Share, then Add to Home Screen. "
                                            + "There the app has storage of its own: export here first, then import in the app.")));
        }
        HTMLElement credits = attr(
                attr(el("a", "button quiet small", "Credits and licences"), "href", "licences/credits.txt"),
                "target",
                "_blank");
        return Dom.append(panel, el("div", "button-row", credits));
    }

    private static HTMLElement choice(Setting setting, Settings settings, Host host) {
        HTMLElement options = el("div", "segments");
        for (String option : inScaleOrder(setting.options())) {
            HTMLInputElement radio = (HTMLInputElement) attr(
                    attr(attr(el("input", ""), "type", "radio"), "name", setting.id()), "value", option);
            radio.setChecked(settings.is(setting, option));
            radio.addEventListener("change", event -> {
                Borrowed.change(host, vault -> Settings.choose(vault, setting, option));
                host.settingsChanged();
            });
            options.appendChild(el("label", "segment", radio, el("span", "", option)));
        }
        HTMLElement row = attr(el("div", "setting", el("span", "", label(setting)), options), "role", "radiogroup");
        return attr(row, "aria-label", label(setting));
    }

    /** A default that is the middle of a scale is shown in the middle. */
    private static List<String> inScaleOrder(List<String> options) {
        boolean scale = options.get(0).equals("medium") || options.get(0).equals("normal");
        return scale ? List.of(options.get(1), options.get(0), options.get(2)) : options;
    }

    private static String label(Setting setting) {
        return switch (setting) {
            case SOUND -> "Sound";
            case VOLUME -> "Volume";
            case VIBRATION -> "Vibration, if any";
            case MOTION -> "Motion";
            case SPEED -> "Animation speed";
            case BATTLE_SPEED -> "Battle speed";
            case BACKDROP -> "3D backdrop";
            case SHORTCUTS -> "Single-key shortcuts";
        };
    }
}
