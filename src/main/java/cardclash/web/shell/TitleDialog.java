package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.ModeName;
import cardclash.store.Standing;
import cardclash.web.dom.Address;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The front door. */
final class TitleDialog {
    private final ModeName mode;
    private final Dialog dialog;
    private final HTMLElement start;
    private final HTMLElement resume;
    private final HTMLElement where = el("small", "");
    private final HTMLElement ways;

    TitleDialog(App<?> app, Screen<?> screen, ModeName mode) {
        this.mode = mode;
        boolean classic = mode.id().equals(ModeName.CLASSIC.id());
        dialog = classic ? new Dialog("title", "Card Clash") : new Dialog("title of-mode", mode.name());
        HTMLElement fan = attr(el("div", "title-fan"), "aria-hidden", "true");
        for (String emoji : screen.titleArt()) {
            fan.appendChild(el("div", "title-card", art(emoji)));
        }
        dialog.header().insertBefore(fan, dialog.header().getFirstChild());

        start = Dom.move(testId(button("button primary large", "Start Run", app.starts()::first), "start"), "start");
        resume = Dom.move(testId(button("button accent large", "Continue", app::resume), "continue"), "continue");
        resume.appendChild(where);
        ways = el("div", "title-ways", start);
        String seed = Address.seed();
        if (!seed.isEmpty()) {
            ways.appendChild(el("p", "fine-print seed-line", "Start Run plays the seed " + seed));
        }
        dialog.add(el("p", "blurb", screen.blurb()), ways, otherModes(app.guard(), mode), links(app, screen));
    }

    /** Shows Continue for this run, or takes it away. */
    void offer(@Nullable Standing last) {
        if (last == null) {
            Dom.remove(resume);
            return;
        }
        String place = last.finished() ? "Run ended" : mode.stage() + " " + last.stage();
        Dom.setText(where, " " + place + " · " + last.score() + " points");
        if (resume.getParentNode() == null) {
            ways.insertBefore(resume, start);
        }
    }

    void open() {
        dialog.open();
        Focus.moveTo(resume.getParentNode() == null ? start : resume);
    }

    private static HTMLElement panel(App<?> app, String name, String title) {
        return testId(button("button quiet", title, () -> app.showPanel(name, title)), "open-" + name);
    }

    /** Each mode is a bundle of its own, so these are plain links. */
    private static HTMLElement otherModes(RunGuard guard, ModeName current) {
        HTMLElement modes = attr(el("nav", "title-modes"), "aria-label", "Other modes");
        for (ModeName mode : ModeName.ALL) {
            if (!mode.id().equals(current.id())) {
                HTMLElement link = el(
                        "a",
                        "mode-link",
                        art(mode.art()),
                        el("span", "", el("b", "", mode.name() + " "), el("small", "", mode.tagline())));
                String address = "?mode=" + mode.id();
                link.addEventListener("click", event -> {
                    if (guard.holdsBack(address)) {
                        event.preventDefault();
                    }
                });
                modes.appendChild(testId(attr(link, "href", address), "mode-" + mode.id()));
            }
        }
        return modes;
    }

    private static HTMLElement links(App<?> app, Screen<?> screen) {
        HTMLElement links = el(
                "div",
                "title-links",
                panel(app, "daily", "Daily Run"),
                panel(app, "seed", "Seed"),
                panel(app, "history", "History"),
                button("button quiet", "Leaders", app::showLeaders),
                button("button quiet", "How to Play", app::showHowToPlay));
        for (HTMLElement link : screen.titleLinks()) {
            links.appendChild(link);
        }
        return Dom.append(links, testId(button("button quiet", "Settings", app::showSettings), "settings"));
    }
}
