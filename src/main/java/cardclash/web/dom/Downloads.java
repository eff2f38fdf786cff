package cardclash.web.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Holds back the font, the pictures and the panels' styles, so that a slow connection brings the first usable screen before them. */
public final class Downloads {
    private static final List<HTMLElement> WAITING = new ArrayList<>();
    private static boolean allowed;

    private Downloads() {}

    /** Fetches the font, the styles and every picture made so far, shown or not. Later pictures are fetched as they are made. */
    public static void allow() {
        stylePanels();
        if (allowed) {
            return;
        }
        allowed = true;
        Dom.body().setAttribute("data-font", "");
        for (HTMLElement image : WAITING) {
            image.setAttribute("src", image.getAttribute("data-src"));
            image.removeAttribute("data-src");
        }
        WAITING.clear();
    }

    static void picture(HTMLElement image, String url) {
        if (!allowed) {
            if (!image.hasAttribute("data-src")) {
                // The newest come first, since the title is built after the screen behind it.
                WAITING.add(0, image);
            }
            image.setAttribute("data-src", url);
        } else if (!url.equals(image.getAttribute("src"))) {
            image.setAttribute("src", url);
        }
    }

    /** Asks again if an earlier request failed. */
    @JSBody(script = "cardClash.stylePanels();")
    private static native void stylePanels();
}
