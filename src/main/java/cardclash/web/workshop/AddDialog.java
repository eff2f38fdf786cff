package cardclash.web.workshop;

import cardclash.core.game.Listing;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.playbook.Rating;
import cardclash.editor.Starters;
import java.util.List;
import java.util.Objects;

/** Adds a section to the pack: a new entry, a copy of a built-in one, or a change to one. */
final class AddDialog {
    private final Editing editing;

    AddDialog(Editing editing) {
        this.editing = editing;
    }

    void open() {
        Picker picker = new Picker("Add to the pack");
        List<Kind> kinds = editing.checked().rulebook().schema().kinds();
        picker.heading("Make a new one");
        for (Kind kind : kinds) {
            if (kind.entries()) {
                String id = freeId(kind, "my-" + kind.id());
                String text = Starters.entry(kind, id, editing.checked()::anyId);
                picker.add(artOf(kind), "New " + kind.id(), "", () -> add(text, kind.id() + " " + id));
            }
        }
        picker.heading("Start from the game's own");
        for (Kind kind : kinds) {
            if (kind.entries()) {
                picker.add(
                        Inputs.label(Listing.groupOf(kind.id())) + "…",
                        "",
                        () -> Picker.entry("Which " + kind.id() + "?", editing.builtIn(), kind.id(), this::startFrom));
            }
        }
        for (Kind kind : kinds) {
            if (!kind.entries()) {
                picker.add(EntryStrip.titleOf(kind), "", () -> change(kind.id()));
            }
        }
        picker.open();
    }

    private static String artOf(Kind kind) {
        for (Field<?> field : kind.fields()) {
            if (field.key().equals(Kind.ART)) {
                return Objects.toString(field.fallback(), "");
            }
        }
        return "";
    }

    private void startFrom(Entry entry) {
        String id = freeId(entry.kind(), "my-" + entry.id());
        String key = entry.kind().id() + " " + id;
        new Picker(entry.name())
                .add(
                        "Copy it",
                        "A new " + entry.kind().id() + " that starts as this one.",
                        () -> editing.replace(
                                editing.draft()
                                        .plus(entry.written(id))
                                        .unset(key, Kind.NAME.key())
                                        .unset(key, Rating.ROLE.key()),
                                key))
                .add("Change it", "Wherever the game uses it.", () -> change(entry.key()))
                .open();
    }

    private void change(String key) {
        if (editing.draft().keys().contains(key)) {
            editing.replace(editing.draft(), key);
        } else {
            add("[" + key + "]", key);
        }
    }

    private void add(String section, String key) {
        editing.replace(editing.draft().plus(section), key);
    }

    private String freeId(Kind kind, String wanted) {
        return Starters.freeId(
                kind.id(), wanted, editing.draft(), editing.builtIn().catalog());
    }
}
