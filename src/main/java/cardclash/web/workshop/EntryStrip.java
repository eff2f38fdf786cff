package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.bots.judge.Verdict;
import cardclash.core.data.Text;
import cardclash.core.game.Listing;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Kind;
import cardclash.core.playbook.Item;
import cardclash.editor.Checked;
import cardclash.web.dom.Dom;
import cardclash.web.dom.SideScroll;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The pack's entries as they will look, always in view. */
final class EntryStrip {
    private final HTMLElement row = Dom.group(SideScroll.of(el("div", "ws-entries")), "The pack's entries");
    private final HTMLElement root;
    private final Consumer<String> chosen;
    private final Map<String, HTMLElement> tiles = new LinkedHashMap<>();
    /** What each tile was painted from. One with a problem keeps its last face. */
    private final Map<String, String> painted = new HashMap<>();

    private String selected = "";

    EntryStrip(Consumer<String> chosen, Runnable add) {
        this.chosen = chosen;
        root = el(
                "div",
                "ws-stage",
                row,
                append(
                        testId(button("button accent ws-new", "", add), "pack-add"),
                        attr(el("b", "", "+"), "aria-hidden", "true"),
                        el("span", "", "Add")));
    }

    HTMLElement element() {
        return root;
    }

    static String titleOf(Kind section) {
        return section.id().equals("start") ? "Starting deck" : "The game's numbers";
    }

    void forget() {
        tiles.clear();
        painted.clear();
        clear(row);
        selected = "";
    }

    void show(Draft draft, Checked checked, Craft<?, ?> craft, String key) {
        List<String> keys = draft.keys();
        List<Listing> listings = checked.mode().catalogue();
        Set<String> faulty = new HashSet<>(checked.faulty());
        if (!keys.equals(new ArrayList<>(tiles.keySet()))) {
            Map<String, HTMLElement> old = new HashMap<>(tiles);
            tiles.clear();
            clear(row);
            painted.keySet().retainAll(new HashSet<>(keys));
            selected = "";
            for (String each : keys) {
                HTMLElement tile = old.containsKey(each) ? old.get(each) : tile(each);
                tiles.put(each, tile);
                row.appendChild(tile);
            }
        }
        tiles.forEach((each, tile) -> {
            Entry entry = faulty.contains(each) ? null : checked.catalog().find(each);
            Listing listing = Listing.find(listings, each);
            String look = entry == null
                    ? painted.getOrDefault(each, "")
                    : craft.id() + entry.written(entry.id()) + (listing == null ? "" : listing.text());
            if (!look.equals(painted.put(each, look))) {
                append(
                        clear(tile),
                        entry == null
                                ? plate(
                                        "❓",
                                        Objects.toString(draft.get(each, Kind.NAME.key()), Draft.idOf(each)),
                                        Draft.kindOf(each),
                                        "")
                                : face(entry, listing, checked, craft),
                        el("b", "ws-badge"));
                selected = each.equals(key) ? "" : selected;
            }
            toggle(tile, "faulty", entry == null);
        });
        select(key);
    }

    private HTMLElement tile(String key) {
        HTMLElement tile = attr(button("ws-entry", "", () -> chosen.accept(key)), "data-kind", Draft.kindOf(key));
        return Draft.idOf(key).isEmpty() ? tile : attr(testId(tile, "pack-entry"), "data-id", Draft.idOf(key));
    }

    private static HTMLElement face(Entry entry, @Nullable Listing listing, Checked checked, Craft<?, ?> craft) {
        Kind kind = entry.kind();
        if (!kind.entries()) {
            return plate("⚙️", titleOf(kind), "", "Changed by this pack.");
        }
        if (entry.isRemoved() || listing == null) {
            return plate(
                    entry.art().isEmpty() ? "📜" : entry.art(),
                    entry.name(),
                    kind.id(),
                    entry.isRemoved() ? "Removed from the game." : "");
        }
        if (kind.id().equals(Text.idOf(Item.Kind.CARD))) {
            return craft.face(checked.mode(), entry.id());
        }
        String figures = kind.id();
        for (Listing.Figure figure : listing.figures()) {
            figures += " · " + Inputs.label(figure.name()) + " " + figure.value();
        }
        return plate(entry.art(), entry.name(), figures, listing.text());
    }

    private static HTMLElement plate(String emoji, String name, String kind, String text) {
        return el(
                "span",
                "ws-plate",
                el("b", "", name + " "),
                el("small", "entry-kind", kind + " "),
                art(emoji),
                el("span", "", text));
    }

    void select(String key) {
        tiles.forEach((each, tile) -> attr(tile, "aria-pressed", String.valueOf(each.equals(key))));
        HTMLElement tile = tiles.get(key);
        if (tile != null && !key.equals(selected)) {
            Dom.reveal(tile);
        }
        selected = key;
    }

    void mark(Map<String, Verdict> verdicts) {
        tiles.forEach((key, tile) -> {
            Verdict verdict = verdicts.get(key);
            if (verdict == null) {
                tile.removeAttribute("data-verdict");
            } else {
                attr(tile, "data-verdict", verdict.grade().id());
            }
            setText(
                    tile.querySelector(".ws-badge"),
                    tile.getClassList().contains("faulty")
                            ? "Has a problem"
                            : verdict == null ? "" : Text.capitalised(verdict.grade().words));
        });
    }
}
