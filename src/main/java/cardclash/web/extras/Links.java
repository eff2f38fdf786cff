package cardclash.web.extras;

import cardclash.core.Identified;
import cardclash.store.ModeName;
import cardclash.store.Result;
import cardclash.web.dom.Dom;
import java.util.Objects;
import org.teavm.jso.JSBody;

/** Addresses that lead back to this copy of the game. */
final class Links {
    private Links() {}

    static String toReplay(Result result) {
        return page() + "#replay=" + result.replay();
    }

    static String toSeed(Result result) {
        return page() + "?" + query(result.mode().id(), result.seed());
    }

    /** The mode that this page runs. */
    static ModeName mode() {
        return Objects.requireNonNull(Identified.find(ModeName.ALL, Dom.body().getAttribute("data-mode")));
    }

    @JSBody(script = "return location.origin + location.pathname;")
    private static native String page();

    @JSBody(
            params = {"mode", "seed"},
            script = "return new URLSearchParams({mode: mode, seed: seed}).toString();")
    private static native String query(String mode, String seed);
}
