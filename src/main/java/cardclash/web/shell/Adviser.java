package cardclash.web.shell;

import org.teavm.jso.JSObject;

/** A hint in the making. It lives in the extras bundle, which holds the bots. */
public interface Adviser extends JSObject {
    /** Thinks a little more, and returns whether there is more to think about. */
    boolean step();

    int action();

    String words();

    /** False where there was no move to weigh. */
    boolean helps();
}
