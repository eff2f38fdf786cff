package cardclash.web.shell;

import cardclash.core.data.DataException;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.store.RunFormat;
import cardclash.web.dom.Address;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens the packs in a link, and offers them on the title until a run begins. */
final class PackOffer {
    private static final String NOTICE = "pack";

    private final RunFormat<?> format;
    private final Navigator<?> navigator;
    private @Nullable PackStack opened;

    PackOffer(RunFormat<?> format, Navigator<?> navigator) {
        this.format = format;
        this.navigator = navigator;
    }

    /** The packs of the link in the address, or else today's content alone. */
    PackStack stack() {
        return opened != null && PackAddress.isPresent() ? opened : format.today();
    }

    /** Shows the title once the address's link is read. Nothing is stored until a run begins. */
    void followAddress(RunGuard guard) {
        opened = null;
        try {
            if (PackAddress.mode().is(format.mode())) {
                PackAddress.read(this::open, this::refuse);
            } else {
                navigator.showTitle();
                guard.beforeLeaving(Address::reload);
            }
        } catch (DataException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    private void open(List<String> texts) {
        try {
            PackStack stack = PackStack.of(format.today().edition(), texts);
            format.rules(stack);
            opened = stack;
            Notices.hide(NOTICE);
            navigator.showTitle();
        } catch (DataException e) {
            refuse("This link cannot be played: " + e.plain() + ".");
        }
    }

    private void refuse(String sentence) {
        navigator.showTitle();
        Notices.show(NOTICE, "⚠️", sentence);
    }

    /** What the title says of the packs, or null if none is on offer. */
    @Nullable
    HTMLElement note() {
        if (stack().isBuiltIn()) {
            return null;
        }
        HTMLElement note = Dom.testId(Dom.el("div", "pack-offer"), "pack-offer");
        for (Pack pack : stack().packs()) {
            Dom.append(
                    note,
                    Dom.el(
                            "p",
                            "",
                            Dom.el("span", "", "Start Run plays the pack "),
                            Dom.testId(Dom.el("bdi", "pack-name", pack.name()), "pack-name"),
                            Dom.el("bdi", "", pack.author().isEmpty() ? "" : " by " + pack.author())),
                    Dom.el("p", "fine-print", pack.about()));
        }
        return Dom.append(
                note, Dom.testId(Dom.button("button small quiet", "Play without it", this::decline), "pack-decline"));
    }

    private void decline() {
        PackAddress.clear(format.mode().id());
        navigator.showTitle();
    }
}
