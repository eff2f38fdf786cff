package cardclash.store;

import cardclash.core.data.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/** The player's choices, shared by all modes. Immutable. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(new LinkedHashMap<>());
    public static final Slot<Settings> SLOT = new Format();

    private final Map<Setting, String> chosen;

    private Settings(Map<Setting, String> chosen) {
        this.chosen = chosen;
    }

    public String get(Setting setting) {
        String option = chosen.get(setting);
        return option == null ? setting.options().get(0) : option;
    }

    public boolean is(Setting setting, String option) {
        return get(setting).equals(option);
    }

    public Settings with(Setting setting, String option) {
        Map<Setting, String> changed = new LinkedHashMap<>(chosen);
        changed.put(setting, option);
        return new Settings(changed);
    }

    /** Reads afresh, so that what another tab has chosen is kept. */
    public static void choose(Vault vault, Setting setting, String option) {
        vault.write(SLOT, vault.read(SLOT, DEFAULTS).with(setting, option));
    }

    private static final class Format implements Slot<Settings> {
        @Override
        public String name() {
            return "settings";
        }

        @Override
        public String label() {
            return "the settings";
        }

        @Override
        public Settings read(Json document, Salvage salvage) {
            Map<Setting, String> chosen = new LinkedHashMap<>();
            for (Setting setting : Setting.values()) {
                if (document.has(setting.id())) {
                    salvage.attempt(() -> {
                        Json option = document.get(setting.id());
                        option.require(
                                setting.options().contains(option.asText(40)),
                                "is not one of " + String.join(", ", setting.options()));
                        chosen.put(setting, option.asText(40));
                    });
                }
            }
            return new Settings(chosen);
        }

        @Override
        public void write(Settings settings, Json document) {
            for (Map.Entry<Setting, String> choice : settings.chosen.entrySet()) {
                document.put(choice.getKey().id(), choice.getValue());
            }
        }

        /** What was chosen here stands, so that an old backup takes nothing back. */
        @Override
        public Settings merge(Settings local, Settings imported) {
            Map<Setting, String> chosen = new LinkedHashMap<>(imported.chosen);
            chosen.putAll(local.chosen);
            return new Settings(chosen);
        }
    }
}
