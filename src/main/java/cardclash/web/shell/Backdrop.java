package cardclash.web.shell;

import cardclash.web.dom.Bundles;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The 3D scene, fetched once the game is usable. Until then, and if it fails, the CSS backdrop shows. */
final class Backdrop {
    /** The exports of the backdrop's module. */
    interface Scene extends JSObject {
        boolean mount(HTMLElement host);

        void pulse(int rgb);

        void configure(boolean visible, boolean moving);
    }

    private static final int HEAD_START_MILLIS = 300;

    private @Nullable Scene scene;
    private boolean allowed;
    private boolean requested;
    private boolean visible;
    private boolean moving;

    /** Lets the scene be fetched, if the settings want it. */
    void allow() {
        if (!allowed) {
            allowed = true;
            configure(visible, moving);
        }
    }

    void configure(boolean nowVisible, boolean nowMoving) {
        visible = nowVisible;
        moving = nowMoving;
        if (scene != null) {
            scene.configure(visible, moving);
        } else if (allowed && visible && !requested) {
            requested = true;
            Window.setTimeout(
                    () -> Bundles.<Scene>load("backdrop", this::mount, reason -> requested = false), HEAD_START_MILLIS);
        }
    }

    void pulse(int rgb) {
        if (scene != null) {
            scene.pulse(rgb);
        }
    }

    private void mount(Scene loaded) {
        if (loaded.mount(HTMLDocument.current().getElementById("backdrop"))) {
            scene = loaded;
            loaded.configure(visible, moving);
        }
    }
}
