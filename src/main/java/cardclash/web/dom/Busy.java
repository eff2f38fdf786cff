package cardclash.web.dom;

import org.teavm.jso.JSBody;

/** The reasons for which the page has {@code data-busy}. */
public enum Busy {
    /** A move is still being played back. */
    BEHIND,
    /** A move shows, but the previews that follow from it are a frame behind. */
    PREVIEWING,
    /** Taps are ignored, as a screen has just opened. */
    GUARDED,
    /** What was asked for waits for its script. */
    FETCHING;

    private static int reasons;

    public boolean holds() {
        return (reasons >> ordinal() & 1) != 0;
    }

    public void set(boolean holds) {
        reasons = holds ? reasons | 1 << ordinal() : reasons & ~(1 << ordinal());
        mark(reasons != 0);
    }

    @JSBody(params = "busy", script = "document.body.toggleAttribute('data-busy', !!busy);")
    private static native void mark(boolean busy);
}
