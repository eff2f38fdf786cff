package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.core.data.Text;
import cardclash.core.game.Listing;
import cardclash.core.pack.Entry;
import cardclash.editor.Checked;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A dialog of things to choose one from. A long list can be searched. */
final class Picker {
    private static final int SHORT_LIST = 12;
    private final Dialog dialog;
    private final HTMLElement list = el("div", "ws-options");
    private final List<HTMLElement> options = new ArrayList<>();

    Picker(String title) {
        dialog = Dialog.viewer("ws-picker", title);
        testId(dialog.element(), "picker");
    }

    Picker heading(String words) {
        list.appendChild(el("h3", "side-title", words));
        return this;
    }

    Picker add(String label, String help, Runnable chosen) {
        return add("", label, help, chosen);
    }

    /** With no emoji it has no picture. */
    Picker add(String emoji, String label, String help, Runnable chosen) {
        HTMLElement option = button("button quiet ws-option", "", () -> {
            dialog.close();
            chosen.run();
        });
        if (!emoji.isEmpty()) {
            option.appendChild(art(emoji));
        }
        options.add(append(option, el("span", "", el("b", "", label + " "), el("small", "", help))));
        list.appendChild(option);
        return this;
    }

    void open() {
        if (options.size() > SHORT_LIST) {
            HTMLInputElement search = (HTMLInputElement) attr(
                    attr(attr(el("input", "field"), "type", "search"), "placeholder", "Search"),
                    "aria-label",
                    "Search");
            HTMLElement none = attr(el("p", "empty", "Nothing matches."), "hidden", "");
            search.addEventListener("input", event -> {
                String wanted = Text.lowerAscii(Text.trim(search.getValue()));
                boolean any = false;
                for (HTMLElement option : options) {
                    boolean fits = Text.lowerAscii(option.getTextContent()).contains(wanted);
                    Dom.show(option, fits);
                    any |= fits;
                }
                toggle(list, "searched", !wanted.isEmpty());
                Dom.show(none, !any);
            });
            toggle(dialog.element(), "tall", true);
            dialog.add(search, none);
        }
        dialog.add(list).open();
    }

    /** One of the entries of a kind that the pack may name. */
    static void entry(String title, Checked checked, String kind, Consumer<Entry> chosen) {
        Picker picker = new Picker(title);
        List<Listing> listings = checked.mode().catalogue();
        List<Entry> all = checked.all(kind);
        List<String> ownKeys = checked.ownKeys();
        // A pack's own entries are the likeliest to be wanted.
        for (boolean own : List.of(true, false)) {
            for (Entry entry : all) {
                Listing listing = Listing.find(listings, entry.key());
                if (own == ownKeys.contains(entry.key())) {
                    picker.add(
                            entry.art(),
                            entry.name(),
                            listing == null ? "" : listing.text(),
                            () -> chosen.accept(entry));
                }
            }
        }
        picker.open();
    }
}
