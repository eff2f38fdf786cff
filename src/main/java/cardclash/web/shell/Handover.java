package cardclash.web.shell;

import cardclash.core.game.Replay;
import cardclash.store.KeyValues;
import cardclash.web.dom.Address;
import cardclash.web.dom.BrowserStore;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** What the Workshop sends in the address, each as a replay code: {@code #play=} starts a run with its packs, and {@code #try=} goes on from its last move for one fight. */
final class Handover {
    static final String PLAY = "#play=";
    static final String TRY = "#try=";
    /** Long enough to see the last blow land. */
    private static final int LINGER_MILLIS = 1200;

    private static boolean fought;

    private Handover() {}

    static boolean is(String kind) {
        return Address.hash().startsWith(kind);
    }

    /** Throws a {@link DataException} with a sentence for the player. */
    static Replay replay() {
        return Replay.decode(Address.hash().substring(Address.hash().indexOf('=') + 1));
    }

    /** A try-out leaves no trace: it shares only the settings and the tips seen. */
    static KeyValues store() {
        KeyValues real = new BrowserStore();
        Map<String, String> memory = new LinkedHashMap<>();
        return !is(TRY)
                ? real
                : new KeyValues() {
                    private boolean isShared(String key) {
                        return key.endsWith(":settings") || key.endsWith(":profile");
                    }

                    @Override
                    public @Nullable String get(String key) {
                        return isShared(key) ? real.get(key) : memory.get(key);
                    }

                    @Override
                    public boolean put(String key, String value) {
                        memory.put(key, value);
                        return !isShared(key) || real.put(key, value);
                    }

                    @Override
                    public void remove(String key) {
                        memory.remove(key);
                    }

                    @Override
                    public List<String> keys() {
                        return new ArrayList<>(memory.keySet());
                    }
                };
    }

    static void showWayBack() {
        Dom.toggle(Dom.body(), "trying", true);
        Notices.pin(
                Dom.testId(Dom.button("button accent way-back", "Back to the Workshop", Handover::goBack), "try-exit"));
    }

    /** A try-out ends with its fight. */
    static void follow(boolean fighting, boolean over) {
        if (is(TRY) && !fighting && (fought || over)) {
            Window.setTimeout(() -> goBack(over ? "&tried=lost" : "&tried=won"), LINGER_MILLIS);
        }
        fought = fighting;
    }

    /** Whether the address names a pack and an entry to go back to. */
    static boolean leadsBack() {
        return !Address.parameter("workshop").isEmpty();
    }

    static void goBack() {
        goBack("");
    }

    @JSBody(params = "news", script = "location.replace(location.search + news);")
    private static native void goBack(String news);
}
