package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.pack.Draft;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Problem;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLElement;

/** The form of the chosen entry, and under it that of the pack itself. */
final class EntryForm {
    private static final String RULE = "rule";
    private static final String ABOUT = "Pack name and author";
    private final Editing editing;
    private final HTMLElement root = testId(el("div", "ws-form"), "pack-form");
    private final HTMLElement heading = el("div", "ws-heading");
    private final HTMLElement loose = el("p", "ws-problem");
    private final List<FieldRow> rows = new ArrayList<>();
    private final Set<String> unfolded = new HashSet<>();
    private String key = "";

    EntryForm(Editing editing) {
        this.editing = editing;
    }

    HTMLElement element() {
        return root;
    }

    HTMLElement heading() {
        return heading;
    }

    void show(String chosen) {
        key = chosen;
        rows.clear();
        clear(heading);
        Kind kind = editing.checked().kindOf(key);
        HTMLElement panel = el("section", "ws-panel", heading, loose);
        boolean isChange = editing.builtIn().catalog().find(key) != null;
        heading.appendChild(el(
                "h2",
                "side-title",
                key.isEmpty() ? "This pack is empty" : (isChange ? "Changed " : "New ") + Draft.kindOf(key)));
        if (key.isEmpty()) {
            panel.appendChild(button("button accent", "Add a card or more", () -> new AddDialog(editing).open()));
        } else {
            heading.appendChild(testId(
                    button("button small quiet", isChange ? "Drop change" : "Delete", this::delete), "entry-delete"));
        }
        if (kind != null) {
            addFields(panel, kind, isChange);
        }
        HTMLElement about = folded(ABOUT);
        for (Field<?> field : Kind.HEADER.fields()) {
            if (!field.equals(Kind.MODE)) {
                about.appendChild(row(Draft.HEADER, Kind.HEADER, field));
            }
        }
        append(clear(root), panel, el("section", "ws-panel", about));
        mark();
    }

    void askForName() {
        unfolded.add(ABOUT);
        show(key);
        HTMLElement name = root.querySelector("section:last-child input");
        name.focus();
        Dom.reveal(name);
    }

    private void delete() {
        editing.replace(editing.draft().minus(List.of(key)), "");
        Notices.show("pack", "✅", "Taken out of the pack. Undo brings it back.");
    }

    /** What comes after the rule is seldom wanted, and so is the other way to say something. */
    private void addFields(HTMLElement panel, Kind kind, boolean isChange) {
        HTMLElement more = folded("More settings");
        boolean late = false;
        for (Field<?> field : kind.fields()) {
            if (field.equals(Kind.SINCE) || (field.equals(Kind.REMOVED) && !isChange)) {
                continue;
            }
            FieldRow row = new FieldRow(editing, key, kind, field);
            rows.add(row);
            (row.isInPack() || field.equals(Kind.REMOVED) || (!late && !row.isOverruled()) ? panel : more)
                    .appendChild(row.element());
            late |= field.key().equals(RULE);
        }
        if (more.getChildNodes().getLength() > 1) {
            panel.appendChild(more);
        }
    }

    private HTMLElement row(String section, Kind kind, Field<?> field) {
        FieldRow row = new FieldRow(editing, section, kind, field);
        rows.add(row);
        return row.element();
    }

    private HTMLElement folded(String title) {
        HTMLElement details = el("details", "", el("summary", "", title));
        if (unfolded.contains(title)) {
            attr(details, "open", "");
        }
        details.addEventListener("toggle", event -> {
            if (details.hasAttribute("open")) {
                unfolded.add(title);
            } else {
                unfolded.remove(title);
            }
        });
        return details;
    }

    /** Each problem goes under its field, or else at the top. */
    void mark() {
        List<Problem> left = new ArrayList<>(editing.checked().problems());
        for (FieldRow row : rows) {
            row.mark(left);
        }
        StringBuilder words = new StringBuilder();
        for (Problem problem : left) {
            words.append(editing.draft().keyAt(problem.line()).equals(key) ? problem.message() + " " : "");
        }
        setText(loose, words.toString());
    }
}
