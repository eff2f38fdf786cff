package cardclash.web.workshop;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.core.game.PackLink;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.web.dom.Callback;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens packs that come from outside: links, files and the examples. */
final class Arrivals {
    private final Consumer<Draft> arrived;
    private final Consumer<String> refused;

    /** {@code refused} is given a sentence for the player. */
    Arrivals(Consumer<Draft> arrived, Consumer<String> refused) {
        this.arrived = arrived;
        this.refused = refused;
    }

    /** Any text with a link in it. {@code failed} runs before a refusal. */
    void follow(String link, Runnable failed) {
        Consumer<String> refuse = sentence -> {
            failed.run();
            refused.accept(sentence);
        };
        String code = PackLink.codeIn(link);
        if (code == null) {
            refuse.accept("That is not a pack link, which has " + Text.quoted(PackLink.MARK) + " in it.");
            return;
        }
        try {
            inflate(
                    PackLink.packed(code),
                    Pack.MAX_BYTES,
                    text -> arrived.accept(joined(text)),
                    cause -> refuse.accept(
                            cause.isEmpty()
                                    ? String.valueOf(PackLink.unpackable().getMessage())
                                    : Pack.TOO_LARGE));
        } catch (DataException damaged) {
            refuse.accept(damaged.getMessage() + " Ask for it again. The pack below is not the one that it held.");
        }
    }

    /** A link of the lab's may hold several packs. */
    private static Draft joined(String text) {
        List<String> packs = Text.split(text, PackStack.BETWEEN);
        Draft whole = new Draft(packs.get(0) + "\n");
        for (String upper : packs.subList(1, Math.min(packs.size(), PackStack.MAX_PACKS))) {
            whole = whole.under(new Draft(upper));
        }
        return whole;
    }

    /** The file that an input holds, be it a pack or a link. */
    void read(HTMLElement picker) {
        readFile(
                picker,
                Pack.MOST_FILE_BYTES,
                this::take,
                cause -> refused.accept("The browser could not open that file."));
    }

    private void take(String text) {
        Draft draft = new Draft(text);
        String refusal = draft.pack().refusal();
        if (PackLink.codeIn(text) != null) {
            follow(text, () -> {});
        } else if (!refusal.isEmpty()) {
            refused.accept(refusal);
        } else if (draft.keys().isEmpty() && draft.get(Draft.HEADER, Kind.MODE.key()) == null) {
            refused.accept("That file is not a pack: it has no [pack] section.");
        } else {
            arrived.accept(draft);
        }
    }

    void example(String mode) {
        fetchText(
                "examples/" + mode + ".ini",
                this::take,
                cause -> refused.accept("The example could not be loaded. Check your connection, then try again."));
    }

    // It stops as soon as the text passes the limit, so that a small link cannot fill the memory.
    @JSBody(
            params = {"base64", "limit", "done", "failed"},
            script =
                    "var size = 0; Promise.resolve().then(function() { return new Response(new Blob([Uint8Array.from(atob(base64.replace(/-/g, '+').replace(/_/g, '/')), function(letter) { return letter.charCodeAt(0); })]).stream().pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(new TransformStream({transform: function(chunk, out) { size += chunk.length; if (size > limit) throw new RangeError(); out.enqueue(chunk); }}))).text(); }).then(done, function() { failed(size > limit ? 'large' : ''); });")
    private static native void inflate(String base64, int limit, Callback done, Callback failed);

    /** UTF-8, unless a byte order mark says UTF-16. */
    @JSBody(
            params = {"picker", "limit", "done", "failed"},
            script =
                    "if (picker.files[0]) Object.assign(new FileReader(), {onload: function(read) { done(read.target.result); }, onerror: function() { failed(''); }}).readAsText(picker.files[0].slice(0, limit));")
    private static native void readFile(HTMLElement picker, int limit, Callback done, Callback failed);

    @JSBody(
            params = {"address", "done", "failed"},
            script =
                    "fetch(address).then(function(response) { return response.ok ? response.text() : Promise.reject(); }).then(done, function() { failed(''); });")
    private static native void fetchText(String address, Callback done, Callback failed);
}
