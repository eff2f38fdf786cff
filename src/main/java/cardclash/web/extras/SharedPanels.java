package cardclash.web.extras;

import cardclash.web.shell.Host;
import org.teavm.jso.dom.html.HTMLElement;

/** The panels that are the same in every mode. */
public final class SharedPanels {
    private SharedPanels() {}

    public static HTMLElement build(String name, Host host) {
        if (name.equals("replay")) {
            return ReplayBar.build(host);
        }
        if (name.equals("settings")) {
            return SettingsPanel.build(host);
        }
        return switch (name) {
            case "daily" -> DailyPanel.build(host);
            case "seed" -> SeedPanel.build(host);
            case "history" -> new HistoryPanel(host).element();
            case "share" -> ShareBox.of(Borrowed.run(host), host);
            default -> throw new IllegalArgumentException("There is no panel named " + name);
        };
    }
}
