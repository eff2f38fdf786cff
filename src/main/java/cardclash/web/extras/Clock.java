package cardclash.web.extras;

import org.teavm.jso.JSBody;

/** The date. The rules never see it. */
final class Clock {
    private Clock() {}

    /** Today in UTC, as 2026-12-25. */
    @JSBody(script = "return new Date().toISOString().slice(0, 10);")
    static native String today();
}
