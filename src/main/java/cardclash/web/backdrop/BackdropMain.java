package cardclash.web.backdrop;

import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** What the backdrop's module exports. Every call is safe in any order, with or without WebGL. */
public final class BackdropMain {
    private static final Backdrop BACKDROP = new Backdrop();

    private BackdropMain() {}

    /** Adds a canvas that fills {@code host}. Without WebGL it adds nothing and returns false. */
    @JSExport
    public static boolean mount(HTMLElement host) {
        return BACKDROP.mount(host);
    }

    /** Sends a brief wave of the colour 0xRRGGBB through the arena, at most three times a second. */
    @JSExport
    public static void pulse(int rgb) {
        BACKDROP.pulse(rgb);
    }

    /** A backdrop that is not visible draws nothing; one that is not moving shows a still frame. */
    @JSExport
    public static void configure(boolean visible, boolean moving) {
        BACKDROP.configure(visible, moving);
    }
}
