package cardclash.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;

/** Keeps the screen awake while something plays by itself. A browser may refuse, as when the battery is low. */
public final class WakeLock {
    private @Nullable JSObject request;

    public WakeLock() {
        // A hidden page loses its lock.
        HTMLDocument.current().addEventListener("visibilitychange", event -> {
            if (request != null && !Dom.isPageHidden()) {
                request = ask();
            }
        });
    }

    public void hold(boolean wanted) {
        if (wanted && request == null) {
            request = ask();
        } else if (!wanted && request != null) {
            release(request);
            request = null;
        }
    }

    @JSBody(
            script =
                    "return Promise.resolve().then(function() { return navigator.wakeLock.request('screen'); }).then(null, function() {});")
    private static native JSObject ask();

    @JSBody(params = "request", script = "request.then(function(lock) { if (lock) lock.release(); });")
    private static native void release(JSObject request);
}
