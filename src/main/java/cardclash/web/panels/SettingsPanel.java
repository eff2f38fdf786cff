package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.Run;
import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.FullScreen;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Settings, backups and how to install. */
public final class SettingsPanel {
    private SettingsPanel() {}

    /** {@code run} is the one on screen, if there is one. */
    public static HTMLElement build(
            @Nullable Run<?> run, Settings settings, BiConsumer<Setting, String> choose, BackupSection backups) {
        HTMLElement panel = el("div", "stack");
        if (run != null) {
            panel.appendChild(el(
                    "p",
                    "lead seed-line",
                    el("span", "", "This run's seed: "),
                    testId(el("bdi", "", run.seed()), "run-seed")));
        }
        for (Setting setting : Setting.values()) {
            // The battle's own controls set its speed.
            if (setting != Setting.BATTLE_SPEED) {
                panel.appendChild(choice(setting, settings, choose));
            }
        }
        panel.appendChild(backups.element());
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

    private static HTMLElement choice(Setting setting, Settings settings, BiConsumer<Setting, String> choose) {
        HTMLElement options = el("div", "segments");
        for (String option : inScaleOrder(setting.options())) {
            HTMLInputElement radio = (HTMLInputElement) attr(
                    attr(attr(el("input", ""), "type", "radio"), "name", setting.id()), "value", option);
            radio.setChecked(settings.is(setting, option));
            radio.addEventListener("change", event -> choose.accept(setting, option));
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
