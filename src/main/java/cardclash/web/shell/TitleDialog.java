package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.Standing;
import cardclash.web.dom.Address;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The front door. */
final class TitleDialog {
    private final ModeName mode;
    private final IntSupplier startTier;
    private final HTMLElement tier = el("small", "");
    private final Dialog dialog;
    private final HTMLElement start;
    private final HTMLElement resume;
    private final HTMLElement where = el("small", "");
    private final HTMLElement ways;

    private final HTMLElement links = el("div", "title-links");

    TitleDialog(
            ModeName mode,
            Screen<?> screen,
            RunGuard guard,
            Runnable startRun,
            IntSupplier startTier,
            Runnable continueRun) {
        this.startTier = startTier;
        this.mode = mode;
        dialog = mode.is(ModeName.frontDoor())
                ? new Dialog("title", "Card Clash")
                : new Dialog("title of-mode", mode.name());
        HTMLElement fan = attr(el("div", "title-fan"), "aria-hidden", "true");
        for (String emoji : screen.titleArt()) {
            fan.appendChild(el("div", "title-card", art(emoji)));
        }
        dialog.header().insertBefore(fan, dialog.header().getFirstChild());

        start = Dom.move(testId(button("button primary large", "Start Run", startRun), "start"), "start");
        resume = Dom.move(testId(button("button accent large", "Continue", continueRun), "continue"), "continue");
        resume.appendChild(where);
        ways = el("div", "title-ways", Dom.append(start, tier));
        String seed = Address.seed();
        if (!seed.isEmpty()) {
            ways.appendChild(el("p", "fine-print seed-line", "Start Run plays the seed " + seed));
        }
        dialog.add(el("p", "blurb", screen.blurb()), ways, otherModes(guard, mode), links);
    }

    /** Adds to the row of buttons at the foot. */
    TitleDialog links(List<HTMLElement> buttons) {
        for (HTMLElement button : buttons) {
            links.appendChild(button);
        }
        return this;
    }

    TitleDialog link(String label, String id, Runnable open) {
        return links(List.of(linkButton(label, id, open)));
    }

    static HTMLElement linkButton(String label, String id, Runnable open) {
        return testId(button("button quiet", label, open), id);
    }

    /** Shows Continue for this run, or takes it away. */
    void offer(@Nullable Standing last) {
        Dom.setText(tier, startTier.getAsInt() == 0 ? "" : " Tier " + startTier.getAsInt());
        if (last == null) {
            Dom.remove(resume);
            return;
        }
        String place = last.finished() ? "Run ended" : mode.stage() + " " + last.stage();
        Dom.setText(
                where,
                " " + place + " · " + last.score() + " points"
                        + Report.tier(last.challenge().tier()));
        if (resume.getParentNode() == null) {
            ways.insertBefore(resume, start);
        }
    }

    void open() {
        dialog.open();
        Focus.moveTo(resume.getParentNode() == null ? start : resume);
    }

    /** Each mode is a bundle of its own, so these are plain links. */
    private static HTMLElement otherModes(RunGuard guard, ModeName current) {
        HTMLElement modes = attr(el("nav", "title-modes"), "aria-label", "Other modes");
        for (ModeName mode : ModeName.ALL) {
            if (!mode.is(current)) {
                HTMLElement link = el(
                        "a",
                        "mode-link",
                        art(mode.art()),
                        el("span", "", el("b", "", mode.name() + " "), el("small", "", mode.tagline())));
                modes.appendChild(testId(guard.link(link, "?mode=" + mode.id()), "mode-" + mode.id()));
            }
        }
        return modes;
    }
}
