package cardclash.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Fetches another of the game's modules through the loader. */
public final class Bundles {
    /** Receives a module's exports. */
    @JSFunctor
    @FunctionalInterface
    public interface Loaded<T extends JSObject> extends JSObject {
        void accept(T module);
    }

    private Bundles() {}

    @JSBody(
            params = {"name", "loaded", "failed"},
            script = "cardClash.load(name).then(loaded, function(e) { failed('' + e); });")
    public static native <T extends JSObject> void load(String name, Loaded<T> loaded, Callback failed);
}
