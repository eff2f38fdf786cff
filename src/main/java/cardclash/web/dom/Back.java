package cardclash.web.dom;

import java.util.function.BooleanSupplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;

/**
 * Lets the browser's Back close what is open before it leaves the site. While something is, one history entry of the
 * page's own stands on top of the visit's. If Back later finds nothing to close, it goes on past both.
 */
public final class Back {
    private static final String VISIT = "visit";
    private static final String OPENED = "opened";

    /** The address before Back, which a step between the two entries must not change. */
    private static String address = "";

    private Back() {}

    /** {@code closeTop} closes the topmost thing that is open. */
    public static void listen(BooleanSupplier anyOpen, Runnable closeTop) {
        noteAddress();
        Window.current().addEventListener("popstate", event -> {
            if (!state().equals(VISIT)) {
                noteAddress();
            } else if (anyOpen.getAsBoolean()) {
                replace(VISIT, address);
                closeTop.run();
                if (anyOpen.getAsBoolean()) {
                    catchNext();
                }
            } else {
                replace(VISIT, address);
                Window.current().getHistory().back();
            }
        });
    }

    /** Something has opened that Back should close. */
    public static void catchNext() {
        noteAddress();
        if (!state().equals(OPENED)) {
            replace(VISIT, address);
            push(OPENED);
        }
    }

    public static void noteAddress() {
        address = Window.current().getLocation().getFullURL();
    }

    /** Whether a {@code hashchange} tells of an address that has since been put back. */
    @JSBody(params = "event", script = "return event.newURL !== location.href;")
    public static native boolean isUndone(Event event);

    @JSBody(script = "return '' + history.state;")
    private static native String state();

    @JSBody(
            params = {"state", "address"},
            script = "history.replaceState(state, '', address);")
    private static native void replace(String state, String address);

    @JSBody(params = "state", script = "history.pushState(state, '');")
    private static native void push(String state);
}
