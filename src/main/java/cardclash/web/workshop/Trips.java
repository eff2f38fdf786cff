package cardclash.web.workshop;

import cardclash.bots.judge.Staging;
import cardclash.bots.judge.Workbench;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.core.pack.Entry;
import cardclash.editor.Desk;
import cardclash.store.Vault;
import cardclash.web.dom.Address;
import cardclash.web.dom.Back;
import cardclash.web.dom.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** The ways from the Workshop into the game. Each keeps the pack first, and leaves an address that leads back to it. */
final class Trips {
    private static final String MEMORY = Vault.PREFIX + "workshop-memory";
    private final Desk desk;
    private final Vault vault;

    Trips(Desk desk, Vault vault) {
        this.desk = desk;
        this.vault = vault;
    }

    void play(Mode<?> mode, String key) {
        keep(key);
        go(
                mode.id(),
                parameter("seed", Address.parameter("seed")) + "#play="
                        + Replay.of(mode.ruleset(), "", new IntList()).encode());
    }

    void tryOut(Workbench<?> bench, String key) {
        Entry entry = bench.catalog().find(key);
        Staging staging = Staging.toTry(
                bench,
                entry != null && entry.kind().entries() && !entry.isRemoved() ? key : Staging.ANY_FIGHT,
                Address.randomWord(6));
        if (staging == null) {
            missed();
        } else {
            keep(key);
            go(bench.rulebook().id(), place(key) + "#try=" + staging.replay().encode());
        }
    }

    void watch(Workbench<?> bench, String key) {
        Staging staging = Staging.toWatch(bench, key, Address.randomWord(6));
        if (staging == null) {
            missed();
        } else {
            keep(key);
            go(
                    bench.rulebook().id(),
                    place(key) + "&at=" + staging.move() + "#replay="
                            + staging.replay().encode());
        }
    }

    private static void missed() {
        Notices.show(
                "pack",
                "⚠️",
                "No bot met it before a run's end, so there is no fight to show. Play a run to look for it.");
    }

    private void keep(String key) {
        desk.keep();
        showAddress(key);
    }

    /** What could not be stored would be lost with this page, so the game then opens beside it. */
    private void go(String mode, String rest) {
        if (vault.isAllStored()) {
            Window.current().getLocation().assign("?mode=" + mode + rest);
        } else {
            Window.current().open("?mode=" + mode + rest, "_blank");
        }
    }

    void showAddress(String key) {
        replace("?" + place(key).substring(1) + parameter("seed", Address.parameter("seed")));
        Back.noteAddress();
    }

    private String place(String key) {
        return parameter("workshop", desk.id()) + parameter("entry", key);
    }

    /** Keeps what can be undone, and the verdicts, for this tab's next visit. */
    void remember(BalanceTest test) {
        remember(
                MEMORY,
                Json.object()
                        .put("desk", desk.memory())
                        .put("test", test.memory())
                        .toString());
    }

    /** Returns the verdicts' memory, if there is one. */
    @Nullable
    Json recall() {
        String memory = remembered(MEMORY);
        if (memory.isEmpty()) {
            return null;
        }
        Json both = Json.parse(memory);
        desk.recall(both.get("desk"));
        return both.get("test");
    }

    @JSBody(
            params = {"name", "value"},
            script = "return value && '&' + new URLSearchParams([[name, value]]);")
    private static native String parameter(String name, String value);

    @JSBody(
            params = "address",
            script =
                    "if (location.search + location.hash !== address) history.replaceState(history.state, '', address);")
    private static native void replace(String address);

    @JSBody(
            params = {"key", "text"},
            script = "try { sessionStorage.setItem(key, text); } catch (e) {}")
    private static native void remember(String key, String text);

    @JSBody(params = "key", script = "try { return sessionStorage.getItem(key) || ''; } catch (e) { return ''; }")
    private static native String remembered(String key);
}
