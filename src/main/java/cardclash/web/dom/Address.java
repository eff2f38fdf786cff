package cardclash.web.dom;

import cardclash.core.game.Seeds;
import cardclash.store.Run;
import org.teavm.jso.JSBody;

/** What the page's address asks for. */
public final class Address {
    public static final Seeds.Unicode UNICODE = Address::normalised;

    private Address() {}

    /** The seed that the address asks for, or the empty string. */
    public static String seed() {
        String text = parameter("seed");
        // A link to a past run's seed keeps its deal, even if typing that text now means another seed.
        return parameter("exact").isEmpty() || text.length() > Run.SEED_LENGTH ? Seeds.typed(text, UNICODE) : text;
    }

    public static void dropSeed() {
        drop("seed");
        drop("exact");
    }

    /** Letters and digits that are hard to mistake for one another. */
    public static String randomWord(int length) {
        String alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < length; i++) {
            word.append(alphabet.charAt(random() % alphabet.length()));
        }
        return word.toString();
    }

    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name) || '';")
    public static native String parameter(String name);

    /** 0 unless the parameter is a number. */
    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name) | 0;")
    public static native int number(String name);

    public static void drop(String name) {
        deleteParameter(name);
        Back.noteAddress();
    }

    @JSBody(
            params = "name",
            script =
                    "var u = new URL(location); if (u.searchParams.has(name)) { u.searchParams.delete(name); history.replaceState(history.state, '', u); }")
    private static native void deleteParameter(String name);

    @JSBody(params = "text", script = "return text.normalize('NFKC');")
    private static native String normalised(String text);

    @JSBody(script = "return crypto.getRandomValues(new Uint16Array(1))[0];")
    private static native int random();

    @JSBody(script = "return location.hash;")
    public static native String hash();

    /** Changes the address without loading anything. */
    public static void rewrite(String mode, String hash) {
        replace(mode, hash);
        Back.noteAddress();
    }

    @JSBody(
            params = {"mode", "hash"},
            script =
                    "var u = new URL(location); u.searchParams.set('mode', mode); u.hash = hash; history.replaceState(history.state, '', u);")
    private static native void replace(String mode, String hash);

    @JSBody(script = "location.reload();")
    public static native void reload();
}
