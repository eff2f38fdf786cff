package cardclash.web.shell;

import cardclash.store.Dates;
import org.teavm.jso.JSBody;

/** The time in UTC. The rules never see it. */
public final class Clock {
    private Clock() {}

    /** As 2026-12-25T18:04:59Z. */
    @JSBody(script = "return new Date().toISOString().slice(0, 19) + 'Z';")
    public static native String now();

    /** Since the page was opened. */
    @JSBody(script = "return performance.now();")
    public static native double millis();

    /** As 2026-12-25. */
    public static String today() {
        return Dates.dateOf(now());
    }
}
