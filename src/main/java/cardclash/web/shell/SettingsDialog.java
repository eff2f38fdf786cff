package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.store.Setting;
import cardclash.web.dom.Dialog;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Settings, backups and how to install. */
final class SettingsDialog {
    private SettingsDialog() {}

    static void open(Preferences preferences, Backups backups) {
        Dialog dialog = Dialog.viewer("settings", "Settings");
        for (Setting setting : Setting.values()) {
            dialog.add(choice(setting, preferences));
        }
        dialog.add(backups.section());
        if (!FullScreen.isInstalled()) {
            dialog.add(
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
        dialog.add(el("div", "button-row", credits)).open();
    }

    private static HTMLElement choice(Setting setting, Preferences preferences) {
        HTMLElement options = el("div", "segments");
        for (String option : setting.options()) {
            HTMLInputElement radio = (HTMLInputElement) attr(
                    attr(attr(el("input", ""), "type", "radio"), "name", setting.id()), "value", option);
            radio.setChecked(preferences.current().is(setting, option));
            radio.addEventListener("change", event -> preferences.choose(setting, option));
            options.appendChild(el("label", "segment", radio, el("span", "", option)));
        }
        HTMLElement row = attr(el("div", "setting", el("span", "", label(setting)), options), "role", "radiogroup");
        return attr(row, "aria-label", label(setting));
    }

    private static String label(Setting setting) {
        return switch (setting) {
            case MOTION -> "Motion";
            case SPEED -> "Animation speed";
            case BACKDROP -> "3D backdrop";
            case SHORTCUTS -> "Single-key shortcuts";
        };
    }
}
