package cardclash.web.dom;

import cardclash.store.Calendar;
import org.teavm.jso.JSBody;

/** The device's time. The rules never see it. */
public final class Clock implements Calendar {
    public static final Calendar CALENDAR = new Clock();

    private Clock() {}

    @Override
    public String now() {
        return utc();
    }

    @Override
    public String today() {
        return local().substring(0, 10);
    }

    @JSBody(script = "return new Date().toISOString();")
    private static native String utc();

    @JSBody(script = "var d = new Date(); return new Date(d - 60000 * d.getTimezoneOffset()).toISOString();")
    private static native String local();
}
