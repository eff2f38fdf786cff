package cardclash.web.shell;

import cardclash.core.game.Seal;
import cardclash.web.dom.Address;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The {@code #replay=} part of the page's address. */
final class ReplayAddress {
    private static final String PREFIX = "#replay=";

    private ReplayAddress() {}

    /** The code that the address holds, if any. */
    static @Nullable String code() {
        String hash = Address.hash();
        return hash.startsWith(PREFIX) ? Seal.codeIn(hash.substring(PREFIX.length())) : null;
    }

    /** Makes the address a link to the replay on screen. */
    static void show(String mode, String code) {
        Address.rewrite(mode, PREFIX + code);
    }

    /** A code may have chosen the mode, so the address names the mode once the code is gone. */
    static void clear(String mode) {
        if (code() != null) {
            Address.rewrite(mode, "");
        }
    }

    /** Loads the page of another mode. If the address led here it is replaced, or Back would lead here again. */
    static void visit(String mode, String code) {
        go("?mode=" + mode + PREFIX + code, code.equals(code()));
    }

    @JSBody(
            params = {"url", "replace"},
            script = "if (replace) location.replace(url); else location.assign(url);")
    private static native void go(String url, boolean replace);
}
