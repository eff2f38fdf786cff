package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.bots.judge.Band;
import cardclash.bots.judge.Verdict;
import cardclash.core.data.Text;
import cardclash.core.pack.Entry;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** One entry's verdict: its sentence, its place among the built-in ones, and what to do about it. */
final class VerdictView {
    /** The picture leaves this share of its span free at each end. */
    private static final double MARGIN = 0.15;

    private final BiConsumer<String, Verdict.Fix> apply;
    private final Consumer<String> watch;
    private final HTMLElement sentence = attr(el("p", "ws-sentence"), "role", "status");
    private final HTMLElement picture = el("div", "");
    private final HTMLElement buttons = el("div", "button-row");
    private final HTMLElement remarks = el("p", "fine-print");
    private final HTMLElement root = el("div", "ws-verdict", sentence, picture, buttons, remarks);
    private @Nullable Verdict shown;
    private String offered = "";

    VerdictView(BiConsumer<String, Verdict.Fix> apply, Consumer<String> watch) {
        this.apply = apply;
        this.watch = watch;
    }

    HTMLElement element() {
        return root;
    }

    void show(@Nullable Verdict verdict, @Nullable Entry entry) {
        if (verdict == null || entry == null) {
            shown = null;
            offered = "";
            setText(sentence, "Bots are playing your pack…");
            clear(picture);
            clear(buttons);
            clear(remarks);
            return;
        }
        if (verdict.equals(shown)) {
            return;
        }
        shown = verdict;
        Verdict.Fix fix = verdict.fix();
        setText(sentence, verdict.sentence());
        clear(picture).appendChild(scale(verdict, entry));
        setText(
                remarks,
                String.join(" ", verdict.remarks()) + " From " + Text.grouped(verdict.trials())
                        + " pairs of trials by a simple bot, which can miss a clever combo.");
        // The buttons are left alone while only the figures sharpen, so that no tap is lost.
        String offer = verdict.key() + (fix == null ? "" : fix.words());
        if (!offer.equals(offered)) {
            offered = offer;
            clear(buttons);
            if (entry.kind().entries() && !entry.isRemoved()) {
                buttons.appendChild(testId(
                        button("button small", "Watch it at work", () -> watch.accept(verdict.key())), "pack-watch"));
            }
            if (fix != null) {
                buttons.appendChild(testId(
                        button(
                                "button small primary",
                                "Make it fair: " + fix.words(),
                                () -> apply.accept(verdict.key(), fix)),
                        "pack-fix"));
            }
        }
    }

    private static HTMLElement scale(Verdict verdict, Entry entry) {
        Band band = verdict.band();
        double least = Math.min(band.low(), verdict.worth());
        double most = Math.max(band.high(), verdict.worth());
        int below = 0;
        for (Band.Peer peer : band.peers()) {
            least = Math.min(least, peer.worth());
            most = Math.max(most, peer.worth());
            below += peer.worth() < verdict.worth() ? 1 : 0;
        }
        double from = least - MARGIN * (most - least);
        double span = (1 + 2 * MARGIN) * (most - least);
        DoubleUnaryOperator place = worth -> Math.max(0, Math.min(100, 100 * (worth - from) / span));
        HTMLElement track = el(
                "div",
                "ws-track",
                stretch(el("i", "ws-fair"), place.applyAsDouble(band.low()), place.applyAsDouble(band.high())));
        for (Band.Peer peer : band.peers()) {
            track.appendChild(stretch(el("i", "ws-peer"), place.applyAsDouble(peer.worth()), 0));
        }
        append(
                track,
                stretch(
                        el("i", "ws-doubt"),
                        place.applyAsDouble(verdict.worth() - verdict.reach()),
                        place.applyAsDouble(verdict.worth() + verdict.reach())),
                stretch(
                        el("i", "ws-own", art(entry.art().isEmpty() ? "⚙️" : entry.art())),
                        place.applyAsDouble(verdict.worth()),
                        0));
        String among = band.peers().isEmpty()
                ? "Green is fair."
                : "Green is fair. The dots are built-in ones: it beats " + below + " of "
                        + band.peers().size() + ".";
        return el(
                "div",
                "",
                attr(track, "aria-hidden", "true"),
                el("p", "ws-ends", el("small", "", "Weak "), el("small", "", among), el("small", "", " Strong")));
    }

    /** In percent of the track. */
    private static HTMLElement stretch(HTMLElement mark, double left, double right) {
        mark.getStyle().setProperty("left", (int) (10 * left) + "e-1%");
        mark.getStyle().setProperty("--span", (int) (10 * Math.max(0, right - left)) + "e-1%");
        return mark;
    }
}
