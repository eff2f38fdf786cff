package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;

import cardclash.store.ModeName;
import cardclash.web.dom.Bundles;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Frames;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens the panels of a mode's second bundle in dialogs. */
final class Extras {
    /** What the bundle exports. */
    interface Panels extends JSObject {
        HTMLElement panel(String name, Host host);

        Adviser advise(String snapshot);

        /** Builds the coach's own copy of the content, which would otherwise hold up the first hint. */
        void prepare();
    }

    private final ModeName mode;
    private final Host host;
    private @Nullable Panels panels;

    Extras(ModeName mode, Host host) {
        this.mode = mode;
        this.host = host;
    }

    Host host() {
        return host;
    }

    /** Fetches the bundle ahead of need. A failure is reported only when a panel is asked for. */
    void warm() {
        with(loaded -> Frames.afterPaint(loaded::prepare), reason -> {});
    }

    /** The panel's name is also its dialog's class. */
    void open(String name, String title) {
        Dialog dialog = Dialog.viewer(name, title).add(el("p", "empty", "Loading…"));
        HTMLElement content = attr(dialog.content(), "aria-busy", "true");
        Consumer<HTMLElement> fill = panel -> {
            clear(content).appendChild(panel);
            content.removeAttribute("aria-busy");
        };
        with(
                loaded -> fill.accept(loaded.panel(name, host)),
                reason -> fill.accept(
                        el("p", "empty", "This could not be loaded. Check your connection, then reload the page.")));
        dialog.open();
    }

    void with(Consumer<Panels> use, Callback failed) {
        if (panels != null) {
            use.accept(panels);
            return;
        }
        Bundles.<Panels>load(
                mode.id() + "-extras",
                loaded -> {
                    panels = loaded;
                    use.accept(loaded);
                },
                failed);
    }
}
