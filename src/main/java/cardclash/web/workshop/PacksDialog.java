package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Draft;
import cardclash.editor.Checked;
import cardclash.editor.Desk;
import cardclash.editor.Starters;
import cardclash.store.ModeName;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Notices;
import cardclash.web.widgets.Confirm;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The player's packs, and the ways to start or open another. */
final class PacksDialog {
    private final Desk desk;
    private final List<Rulebook<?>> rulebooks;
    private final Arrivals arrivals;
    private final Consumer<String> chosen;
    private final Consumer<Draft> made;
    private final Runnable openDeleted;
    private final Dialog dialog = Dialog.viewer("ws-picker", "Your packs");

    PacksDialog(
            Desk desk,
            List<Rulebook<?>> rulebooks,
            Arrivals arrivals,
            Consumer<String> chosen,
            Consumer<Draft> made,
            Runnable openDeleted) {
        this.desk = desk;
        this.rulebooks = rulebooks;
        this.arrivals = arrivals;
        this.chosen = chosen;
        this.made = made;
        this.openDeleted = openDeleted;
    }

    void open() {
        HTMLElement kept = el("div", "ws-options");
        HTMLElement blanks = el("div", "ws-modes");
        HTMLElement examples = el("div", "ws-modes");
        for (Map.Entry<String, String> pack : desk.packs().entrySet()) {
            kept.insertBefore(row(pack.getKey(), new Draft(pack.getValue())), kept.getFirstChild());
        }
        for (Rulebook<?> rulebook : rulebooks) {
            ModeName mode = ModeName.of(rulebook.id());
            blanks.appendChild(modeButton(mode, "new-", "New pack for ", () -> {
                dialog.close();
                made.accept(Starters.pack(rulebook));
            }));
            examples.appendChild(modeButton(mode, "example-", "Example for ", () -> arrivals.example(mode.id())));
        }
        dialog.add(
                        kept.hasChildNodes()
                                ? kept
                                : el("p", "empty", "None yet. A pack is saved as soon as you change it."),
                        el("h3", "side-title", "New pack"),
                        blanks,
                        el("h3", "side-title", "Examples"),
                        examples,
                        el("h3", "side-title", "From a friend"),
                        fromAFriend())
                .open();
    }

    private static HTMLElement modeButton(ModeName mode, String id, String purpose, Runnable onPress) {
        return append(
                attr(testId(button("button quiet", "", onPress), id + mode.id()), "aria-label", purpose + mode.name()),
                art(mode.art()),
                el("span", "", mode.name()));
    }

    private HTMLElement row(String id, Draft draft) {
        String name = Text.shortened(draft.pack().name());
        int entries = draft.keys().size();
        HTMLElement open = append(
                testId(
                        button("button quiet ws-option grow", "", () -> {
                            dialog.close();
                            chosen.accept(id);
                        }),
                        "kept-pack"),
                el(
                        "span",
                        "",
                        el("b", "", name + " "),
                        el(
                                "small",
                                "",
                                Checked.rulebookOf(draft, rulebooks, rulebooks.get(0))
                                                .schema()
                                                .title() + " · " + entries + (entries == 1 ? " entry" : " entries")
                                        + (id.equals(desk.id()) ? " · open" : ""))));
        return el(
                "div",
                "ws-line",
                open,
                attr(
                        testId(
                                button(
                                        "button small quiet",
                                        "Delete",
                                        () -> Confirm.ask(
                                                "Delete " + name + "?",
                                                "Runs and links that were made with it keep working.",
                                                "Delete",
                                                "delete",
                                                () -> delete(id, name))),
                                "delete-pack"),
                        "aria-label",
                        "Delete " + name));
    }

    private void delete(String id, String name) {
        desk.delete(id);
        if (id.equals(desk.id())) {
            openDeleted.run();
        }
        Notices.show("pack", "✅", name + " is deleted.");
    }

    private HTMLElement fromAFriend() {
        HTMLInputElement picker =
                (HTMLInputElement) attr(attr(testId(el("input", ""), "pack-file"), "type", "file"), "hidden", "");
        picker.addEventListener("change", event -> {
            arrivals.read(picker);
            picker.setValue("");
        });
        HTMLInputElement link = (HTMLInputElement) attr(
                attr(testId(el("input", "field grow"), "pack-paste"), "placeholder", "Paste a link"),
                "aria-label",
                "A pack's link");
        Runnable follow = () -> arrivals.follow(link.getValue(), () -> {});
        link.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                follow.run();
            }
        });
        return el(
                "div",
                "stack",
                el("div", "ws-line", link, button("button", "Open", follow)),
                button("button", "Open a file", picker::click),
                picker);
    }
}
