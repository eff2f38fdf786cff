package cardclash.web.panels;

import cardclash.core.game.Seeds;
import cardclash.store.Standing;
import cardclash.web.dom.Address;
import cardclash.web.dom.Outbox;
import org.teavm.jso.JSBody;

/** Addresses that lead back to this copy of the game. */
final class Links {
    private Links() {}

    static String toReplay(String code) {
        return Outbox.site() + "#replay=" + code;
    }

    /** The mode comes last, where a full stop after the link changes nothing. */
    static String toSeed(Standing run) {
        boolean asTyped = Seeds.typed(run.seed(), Address.UNICODE).equals(run.seed());
        return Outbox.site() + "?" + query("seed", run.seed()) + (asTyped ? "" : "&exact=1")
                + (run.challenge().tier() == 0 ? "" : "&tier=" + run.challenge().tier()) + "&mode="
                + run.mode().id();
    }

    static String toRun(Standing run, String name) {
        return Outbox.site() + "?mode=" + run.mode().id() + "&" + query("resume", name);
    }

    @JSBody(
            params = {"name", "value"},
            script = "return new URLSearchParams([[name, value]]).toString();")
    private static native String query(String name, String value);
}
