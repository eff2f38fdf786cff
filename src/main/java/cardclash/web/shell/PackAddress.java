package cardclash.web.shell;

import cardclash.core.data.Text;
import cardclash.core.game.Seal;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.store.ModeName;
import cardclash.web.dom.Address;
import cardclash.web.dom.Callback;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** The {@code #pack=} part of the page's address: packs that Start Run plays with. */
final class PackAddress {
    private static final String PREFIX = "#pack=";
    private static final String WHAT = "pack link";

    private PackAddress() {}

    static boolean isPresent() {
        return Address.hash().startsWith(PREFIX);
    }

    /** The id of the mode that the link is for. Throws a {@link DataException} if it is damaged. */
    static ModeName mode() {
        return ModeName.withInitial(body().charAt(0), WHAT);
    }

    /** Unpacks the link's packs. {@code refused} is given a sentence for the player. */
    static void read(Consumer<List<String>> unpacked, Consumer<String> refused) {
        inflate(
                body().substring(1),
                Pack.MAX_BYTES,
                text -> unpacked.accept(Text.split(text, PackStack.BETWEEN)),
                cause -> refused.accept(cause.equals("RangeError") ? Pack.TOO_LARGE : "It could not be unpacked."));
    }

    /** The address names the mode once the link, which may have chosen it, is gone. */
    static void clear(String mode) {
        if (isPresent()) {
            Address.rewrite(mode, "");
        }
    }

    private static String body() {
        return Seal.opened(Seal.codeIn(Address.hash().substring(PREFIX.length())), WHAT);
    }

    // It stops as soon as the text passes the limit, so that a small link cannot fill the memory.
    @JSBody(
            params = {"base64", "limit", "done", "failed"},
            script =
                    "var size = 0; Promise.resolve().then(function() { return new Response(new Blob([Uint8Array.from(atob(base64.replace(/-/g, '+').replace(/_/g, '/')), function(letter) { return letter.charCodeAt(0); })]).stream().pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(new TransformStream({transform: function(chunk, out) { size += chunk.length; if (size > limit) throw new RangeError(); out.enqueue(chunk); }}))).text(); }).then(done, function() { failed(size > limit ? 'RangeError' : ''); });")
    private static native void inflate(String base64, int limit, Callback done, Callback failed);
}
