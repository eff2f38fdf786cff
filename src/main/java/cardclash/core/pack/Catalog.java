package cardclash.core.pack;

import cardclash.core.data.Identified;
import cardclash.core.data.Spelling;
import cardclash.core.data.Text;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Notes;
import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stack of packs, merged and checked against a mode's schema. The mode builds its content from this, reports what
 * only it can see, and calls {@link #stopIfFaulty} before it relies on anything that a problem would break.
 */
public final class Catalog {
    private final Schema schema;
    private final List<Vocabulary<?>> vocabularies;
    private final Problems problems = new Problems();

    /** By "kind id", in the order of their first headings. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The built-in packs, the lowest first, as they make the stack's edition; and over them the stack's own. */
    public Catalog(Schema schema, List<Pack> builtIn, PackStack stack) {
        this.schema = schema;
        vocabularies = schema.vocabularies();
        int layer = 0;
        for (Pack pack : builtIn) {
            lay(pack, layer++);
        }
        // Gone without trace, so that a player's pack from that edition may still use the id as its own.
        for (Entry entry : new ArrayList<>(entries.values())) {
            if (entry.kind.entries() && entry.get(Kind.SINCE) > stack.edition()) {
                entries.remove(entry.kind.id() + " " + entry.id());
            }
        }
        for (Pack pack : stack.packs()) {
            lay(pack, layer++);
        }
        for (Entry entry : entries.values()) {
            if (!entry.isRemoved()) {
                complete(entry);
                checkReferences(entry);
            }
        }
    }

    /** The entries of a kind that are not removed: built-in ones first, each in the order written. */
    public List<Entry> all(Kind kind) {
        List<Entry> all = new ArrayList<>();
        for (Entry entry : entries.values()) {
            if (entry.kind.id().equals(kind.id()) && !entry.isRemoved()) {
                all.add(entry);
            }
        }
        return all;
    }

    /** A section that stands once. The mode's built-in packs must have its heading. */
    public Entry section(Kind kind) {
        return all(kind).get(0);
    }

    /** By its {@link Entry#key}, removed or not. */
    public @Nullable Entry find(String key) {
        return entries.get(key);
    }

    /** The other entries and sections that name one. */
    public List<Entry> users(Entry named) {
        List<Entry> users = new ArrayList<>();
        for (Entry entry : entries.values()) {
            if (!entry.equals(named) && !entry.isRemoved() && entry.references().contains(named.key())) {
                users.add(entry);
            }
        }
        return users;
    }

    /** Reports a problem of the content as a whole, at the heading that last changed one of these kinds. */
    public void problem(String message, Kind... kinds) {
        Entry last = null;
        for (Entry entry : entries.values()) {
            boolean later = last == null
                    || entry.layer > last.layer
                    || (entry.layer == last.layer && entry.section.line() > last.section.line());
            if (later && Identified.find(List.of(kinds), entry.kind.id()) != null) {
                last = entry;
            }
        }
        Pack.Section section = Objects.requireNonNull(last).section;
        problems.add(section.pack(), section.line(), message);
    }

    /** Throws a {@link PackException} if anything is wrong so far. */
    public void stopIfFaulty() {
        problems.stopIfAny();
    }

    Schema schema() {
        return schema;
    }

    private void lay(Pack pack, int layer) {
        pack.modeAmong(List.of(schema.mode()));
        for (Problem problem : pack.problems) {
            problems.add(problem);
        }
        if (!pack.whole) {
            stopIfFaulty();
        }
        Map<String, Pack.Section> seen = new LinkedHashMap<>();
        for (Pack.Section section : pack.sections) {
            try {
                Kind kind = kindOf(section);
                String key = Text.trim(kind.id() + " " + section.id());
                Pack.Section first = seen.putIfAbsent(key, section);
                if (first != null) {
                    problems.add(
                            pack, section.line(), "[" + key + "] is given twice, first on line " + first.line() + ".");
                }
                lay(section, kind, key, layer);
            } catch (Mistake mistake) {
                problems.add(pack, section.line(), mistake.sentence());
            }
        }
    }

    private Kind kindOf(Pack.Section section) {
        List<Kind> kinds = new ArrayList<>(schema.kinds());
        kinds.add(Kind.HEADER);
        Kind kind = Identified.find(kinds, section.kind());
        if (kind == null) {
            String hint = Spelling.hint(section.kind(), Identified.ids(kinds));
            throw new Mistake(Text.quoted(section.kind()) + " is not a section of " + schema.title() + "."
                    + (hint.isEmpty() ? " It has " + Text.listed(Identified.ids(kinds), "and") + "." : hint));
        }
        if (kind.entries() == section.id().isEmpty()) {
            throw new Mistake("[" + kind.id() + "] "
                    + (kind.entries()
                            ? "needs an id, as in [" + kind.id() + " my-" + kind.id() + "]."
                            : "takes no id."));
        }
        Kind.checkedId(section.id());
        return kind;
    }

    private void lay(Pack.Section section, Kind kind, String key, int layer) {
        Entry known = entries.get(key);
        Entry entry = known == null ? new Entry(kind, section.id(), section, problems) : known;
        entry.section = section;
        entry.layer = layer;
        int[] lines = new int[kind.fields().size()];
        for (Pack.Setting setting : section.settings()) {
            int place = kind.placeOf(setting.key());
            if (place < 0) {
                fault(entry, setting, unknownKey(kind, setting.key()));
                continue;
            }
            if (lines[place] > 0) {
                fault(
                        entry,
                        setting,
                        Text.quoted(setting.key()) + " is given twice, first on line " + lines[place] + ".");
            }
            lines[place] = setting.line();
            for (int other = 0; other < lines.length; other++) {
                Field<?> rival = kind.fields().get(other);
                if (lines[other] > 0 && rival.isAlternativeTo(kind.fields().get(place))) {
                    fault(
                            entry,
                            setting,
                            "Give " + Text.quoted(setting.key()) + " or " + Text.quoted(rival.key()) + ", not both.");
                }
            }
            Entry.Given value = read(kind.fields().get(place), setting.value(), setting, layer);
            entry.given[place] = value;
            for (String message : value.notes().problems()) {
                fault(entry, setting, message);
            }
        }
        if (known == null && entry.isRemoved() && section.settings().size() == 1) {
            throw new Mistake(unknownId(kind.id(), section.id()));
        }
        entries.put(key, entry);
    }

    private Entry.Given read(Field<?> field, String text, Pack.@Nullable Setting setting, int layer) {
        Notes notes = new Notes(schema.title(), vocabularies);
        return new Entry.Given(field.read(text, notes), text, notes, setting, layer);
    }

    private void fault(Entry entry, Pack.Setting setting, String message) {
        entry.faulty = true;
        problems.add(setting.pack(), setting.line(), message);
    }

    private String unknownKey(Kind kind, String key) {
        List<String> keys = new ArrayList<>();
        for (Field<?> field : kind.fields()) {
            keys.add(field.key());
        }
        String hint = Spelling.hint(key, keys);
        return Text.quoted(key) + " is not a key of [" + kind.id() + "] in " + schema.title() + "."
                + (hint.isEmpty() ? " It has " + Text.listed(keys, "and") + "." : hint);
    }

    private String unknownId(String kind, String id) {
        return "There is no " + kind + " " + Text.quoted(id) + "." + hintFor(kind, id);
    }

    private String hintFor(String kind, String id) {
        List<String> ids = new ArrayList<>();
        for (Entry entry : entries.values()) {
            if (entry.kind.id().equals(kind)
                    && !entry.isRemoved()
                    && !entry.id().equals(id)) {
                ids.add(entry.id());
            }
        }
        return Spelling.hint(id, ids);
    }

    /** Fills in defaults, and reports the fields that have none. */
    private void complete(Entry entry) {
        List<Field<?>> fields = entry.kind.fields();
        boolean lacking = false;
        for (int i = 0; i < fields.size(); i++) {
            Field<?> field = fields.get(i);
            String fallback = field.fallback();
            if (entry.given[i] == null && fallback != null) {
                entry.given[i] = read(field, fallback, null, -1);
            } else if (entry.given[i] == null && !entry.faulty && field.isNeeded() && !entry.isOverruled(field)) {
                lacking = true;
                entry.problem(
                        field,
                        Text.capitalised(entry.title()) + " is new, so it needs " + keysFor(field, fields) + "."
                                + hintFor(entry.kind.id(), entry.id()));
            }
        }
        entry.faulty |= lacking;
    }

    private static String keysFor(Field<?> field, List<Field<?>> fields) {
        List<String> keys = new ArrayList<>();
        for (Field<?> other : fields) {
            if (other.equals(field) || other.isAlternativeTo(field)) {
                keys.add(Text.quoted(other.key()));
            }
        }
        return Text.listed(keys, "or");
    }

    private void checkReferences(Entry entry) {
        for (Field<?> field : entry.kind.fields()) {
            Entry.Given value = entry.given(field);
            if (value == null || value.setting() == null || entry.isOverruled(field)) {
                continue;
            }
            for (Notes.Reference reference : value.notes().references()) {
                Entry named = entries.get(reference.kind() + " " + reference.id());
                if (named == null) {
                    fault(entry, value.setting(), unknownId(reference.kind(), reference.id()));
                } else if (named.isRemoved()) {
                    // The line to mend is in the higher pack.
                    Entry.Given removal = Objects.requireNonNull(named.given(Kind.REMOVED));
                    if (field.lenient && removal.layer() > value.layer()) {
                        continue;
                    }
                    fault(
                            entry,
                            Objects.requireNonNull((removal.layer() > value.layer() ? removal : value).setting()),
                            Text.capitalised(named.title()) + " is removed, but "
                                    + Text.quoted(value.setting().key()) + " of " + entry.title() + " still names it.");
                }
            }
        }
    }
}
