package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.core.game.PackLink;
import cardclash.core.game.Replay;
import cardclash.core.pack.Draft;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Outbox;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A pack's link, and the ways to pass it on. It closes when the pack changes, as the link then no longer holds it. */
final class SharePanel {
    private final HTMLElement root = attr(el("section", "ws-panel"), "hidden", "");
    private String shared = "";

    HTMLElement element() {
        return root;
    }

    void follow(Draft draft) {
        if (!draft.pack().source().equals(shared)) {
            close();
        }
    }

    private void close() {
        shared = "";
        Dom.show(clear(root), false);
    }

    /** {@code rename} leads to the pack's name. */
    void open(Draft draft, String mode, Runnable rename) {
        String source = draft.pack().source();
        shared = source;
        deflate(source, packed -> {
            if (source.equals(shared)) {
                show(
                        draft,
                        packed.isEmpty() ? "" : Outbox.site() + PackLink.MARK + PackLink.code(mode, packed),
                        rename);
            }
        });
    }

    private void show(Draft draft, String link, Runnable rename) {
        HTMLInputElement field = (HTMLInputElement) attr(
                attr(testId(el("input", "field"), "pack-link"), "readonly", ""), "aria-label", "The pack's link");
        field.setValue(link);
        field.addEventListener("focus", event -> field.select());
        HTMLElement status = attr(
                el(
                        "p",
                        "fine-print",
                        link.isEmpty()
                                ? "This browser cannot make a link. Send the pack as a file."
                                : link.length() > Replay.MAX_LENGTH
                                        ? "This link is too long to survive a chat or a mail. Send the pack as a file."
                                        : "The whole pack is in this link. Anyone can open it, with no account."),
                "role",
                "status");
        Runnable copy = () -> Outbox.copy(link, done -> setText(status, "Copied to the clipboard."), cause -> {
            setText(status, "The browser would not copy it. It is selected, so copy it by hand.");
            field.focus();
        });
        Runnable send = () -> Outbox.share(
                draft.pack().name() + ", a Card Clash pack", link, done -> setText(status, "Sent."), cause -> {
                    if (!cause.equals("AbortError")) {
                        copy.run();
                    }
                });
        HTMLElement buttons = link.isEmpty()
                ? el("div", "button-row")
                : el(
                        "div",
                        "button-row",
                        button("button accent small", "Send", send),
                        testId(button("button small", "Copy link", copy), "pack-copy"));
        Dom.show(field, !link.isEmpty());
        append(
                clear(root),
                el(
                        "div",
                        "ws-heading",
                        el("h2", "side-title", "Share"),
                        attr(
                                button("close-button", "", () -> Focus.across(this::close)),
                                "aria-label",
                                "Close sharing")),
                field,
                append(
                        buttons,
                        testId(
                                button(
                                        "button small",
                                        "Save as a file",
                                        () -> setText(status, "Saved as " + save(draft) + ".")),
                                "pack-save")),
                status,
                el(
                        "div",
                        "button-row",
                        el(
                                "p",
                                "fine-print grow",
                                "It goes as " + Text.quoted(draft.pack().name()) + "."),
                        button("button small quiet", "Rename", rename)));
        Dom.show(root, true);
        Dom.reveal(root);
    }

    /** Returns the file's name. */
    static String save(Draft draft) {
        StringBuilder name = new StringBuilder();
        String words = Text.lowerAscii(Text.shortened(draft.pack().name()));
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            name.append(c > '~' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? c : '-');
        }
        Outbox.download(name + ".txt", "text/plain", draft.text());
        return name + ".txt";
    }

    /** Gives URL-safe Base64, or the empty string in a browser that cannot. */
    @JSBody(
            params = {"text", "done"},
            script =
                    "Promise.resolve().then(function() { return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'))).arrayBuffer(); }).then(function(bytes) { return btoa(Array.from(new Uint8Array(bytes), function(code) { return String.fromCharCode(code); }).join('')).split('+').join('-').split('/').join('_').split('=')[0]; }).then(done, function() { done(''); });")
    private static native void deflate(String text, Callback done);
}
