package cardclash.web.widgets;

import static cardclash.web.dom.Dom.button;

import cardclash.web.dom.Callback;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The Full Screen button. Where the browser lacks or refuses full screen, it says so. */
public final class FullScreen {
    private static final String MISSING = "This browser has no full screen. Use Share, then Add to Home Screen.";
    private static final String REFUSED = "The browser refused full screen. You can play on as you are.";

    private final Consumer<String> say;
    private final HTMLElement button = button("button quiet", "Full Screen", this::press);

    public FullScreen(Consumer<String> say) {
        this.say = say;
        for (String prefix : List.of("", "webkit")) {
            HTMLDocument.current()
                    .addEventListener(
                            prefix + "fullscreenchange",
                            event -> button.setAttribute("aria-pressed", String.valueOf(isOn())));
            HTMLDocument.current().addEventListener(prefix + "fullscreenerror", event -> say.accept(REFUSED));
        }
        button.setAttribute("aria-pressed", "false");
    }

    public HTMLElement element() {
        return button;
    }

    private void press() {
        HTMLElement page = HTMLDocument.current().getDocumentElement();
        boolean possible = isOn()
                ? attempt(HTMLDocument.current(), "exitFullscreen", "webkitExitFullscreen")
                : attempt(page, "requestFullscreen", "webkitRequestFullscreen");
        if (!possible) {
            say.accept(isInstalled() ? "The app already fills all of the screen that it may." : MISSING);
        }
    }

    private boolean attempt(JSObject target, String standard, String prefixed) {
        for (String method : List.of(standard, prefixed)) {
            if (has(target, method)) {
                call(target, method, reason -> say.accept(REFUSED));
                return true;
            }
        }
        return false;
    }

    @JSBody(script = "return !!(document.fullscreenElement || document.webkitFullscreenElement);")
    private static native boolean isOn();

    /** An installed iOS app need not match the media query, but has a property of its own. */
    @JSBody(script = "return !!navigator.standalone || matchMedia('(display-mode: standalone)').matches;")
    public static native boolean isInstalled();

    @JSBody(
            params = {"target", "method"},
            script = "return typeof target[method] === 'function';")
    private static native boolean has(JSObject target, String method);

    // The promise catches a throw and a rejection alike.
    @JSBody(
            params = {"target", "method", "failed"},
            script =
                    "new Promise(function(done) { done(target[method]()); }).then(null, function(e) { failed('' + e); });")
    private static native void call(JSObject target, String method, Callback failed);
}
