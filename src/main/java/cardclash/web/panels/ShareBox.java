package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Replay;
import cardclash.store.Report;
import cardclash.store.SavedRun;
import cardclash.store.Standing;
import cardclash.store.Totals;
import cardclash.store.Vault;
import cardclash.web.dom.Outbox;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Shares a result by the device's share sheet, or else the clipboard, or else as text to copy by hand. */
public final class ShareBox {
    private final String lines;
    private final String link;
    private final HTMLTextAreaElement text =
            (HTMLTextAreaElement) testId(el("textarea", "field share-text"), "share-text");
    private final HTMLElement status = attr(testId(el("p", "verdict"), "share-status"), "role", "status");

    private ShareBox(String lines, String link) {
        this.lines = lines;
        this.link = link;
        attr(attr(attr(text, "readonly", ""), "rows", "6"), "aria-label", "Text to share");
        text.setValue(lines + "\n" + link);
    }

    public static HTMLElement of(SavedRun run, Vault vault) {
        Standing result = run.standing();
        String replay = run.replay();
        boolean linked = fitsALink(replay);
        String lines = Report.shared(result, Totals.of(result.mode(), vault))
                + (linked || run.packs().isEmpty()
                        ? ""
                        : "\nIts pack is too large for a link, so share that as a file.");
        return shared(new ShareBox(lines, linked ? Links.toReplay(replay) : Links.toSeed(result)));
    }

    /** Where the code is empty or too long, the link is to the game. */
    public static HTMLElement of(String lines, String code) {
        return shared(new ShareBox(lines, fitsALink(code) ? Links.toReplay(code) : Outbox.site()));
    }

    private static boolean fitsALink(String code) {
        return !code.isEmpty() && code.length() <= Replay.MAX_LENGTH;
    }

    /** Shares at once, since a browser allows that only just after a tap. */
    private static HTMLElement shared(ShareBox box) {
        Outbox.share(box.lines, box.link, done -> setText(box.status, "Shared."), box::notShared);
        return el(
                "div",
                "share-box",
                box.status,
                box.text,
                el("div", "button-row", testId(button("button small", "Copy", box::copy), "share-copy")));
    }

    private void notShared(String cause) {
        if (cause.equals("AbortError")) {
            setText(status, "Not shared. You can copy the text instead.");
        } else {
            copy();
        }
    }

    private void copy() {
        setText(status, "Copying…");
        Outbox.copy(text.getValue(), done -> setText(status, "Copied to the clipboard."), cause -> {
            setText(status, "The browser would not copy it. The text is selected, so copy it by hand.");
            text.focus();
            text.select();
        });
    }
}
