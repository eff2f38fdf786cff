package cardclash.web.shell;

import cardclash.store.SeedText;
import org.teavm.jso.JSBody;

/** What the page's address asks for. */
final class Address {
    private Address() {}

    /** The seed that was asked for, or else a fresh one. */
    static String seed(String asked) {
        String fixed = SeedText.fit(asked);
        return fixed.isEmpty() ? randomWord(6) : fixed;
    }

    /** Letters and digits that are hard to mistake for one another. */
    static String randomWord(int length) {
        String alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < length; i++) {
            word.append(alphabet.charAt(random() % alphabet.length()));
        }
        return word.toString();
    }

    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name) || '';")
    static native String parameter(String name);

    @JSBody(script = "return crypto.getRandomValues(new Uint16Array(1))[0];")
    private static native int random();
}
