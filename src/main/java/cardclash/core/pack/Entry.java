package cardclash.core.pack;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.rule.Notes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card, an enemy or a section such as [numbers], as it stands once every pack has had its say. */
public final class Entry implements Identified {
    /**
     * A field's value and where it came from.
     *
     * @param setting null for a default
     * @param layer the place in the stack of the pack that gave it; -1 for a default
     */
    record Given(Object value, String text, Notes notes, Pack.@Nullable Setting setting, int layer) {}

    final Kind kind;
    final @Nullable Given[] given;
    private final String id;
    private final Problems problems;

    /** The heading in the highest pack that has it, and that pack's place in the stack. */
    Pack.Section section;

    int layer;
    boolean faulty;

    Entry(Kind kind, String id, Pack.Section section, Problems problems) {
        this.kind = kind;
        this.id = id;
        this.section = section;
        this.problems = problems;
        given = new Given[kind.fields().size()];
    }

    @Override
    public String id() {
        return id;
    }

    /** Its own name, or else its id with capitals: "fan-the-fire" is "Fan the Fire". */
    public String name() {
        String own = get(Kind.NAME);
        if (!own.isEmpty()) {
            return own;
        }
        List<String> words = new ArrayList<>();
        for (String word : Text.split(id.replace('_', '-'), '-')) {
            boolean small = !words.isEmpty() && List.of("of", "the", "and").contains(word);
            words.add(small ? word : Text.capitalised(word));
        }
        return String.join(" ", words);
    }

    /** The field's value or default. One with a problem is blank: 0, empty or the like. */
    @SuppressWarnings("unchecked") // Only this field's reader fills its place.
    public <T> T get(Field<T> field) {
        Given value = given(field);
        return value == null ? field.blank : (T) value.value;
    }

    /** Whether some pack gives the field, and no higher one its alternative. */
    public boolean has(Field<?> field) {
        return layerOf(field) >= 0 && !isOverruled(field);
    }

    boolean isOverruled(Field<?> field) {
        for (Field<?> other : kind.fields()) {
            if (field.isAlternativeTo(other) && layerOf(other) > layerOf(field)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Reports what only the mode can see, at the field's line if the highest pack gave it and else at the heading. An
     * entry with a problem already gets no more, as they would follow from its blanks.
     */
    public void problem(Field<?> field, String message) {
        Given value = given(field);
        if (!faulty) {
            int line = value != null && value.setting != null && value.layer == layer
                    ? value.setting.line()
                    : section.line();
            problems.add(section.pack(), line, message);
        }
    }

    /** "the card "sting"" or "[start]". */
    public String title() {
        return kind.entries() ? "the " + kind.id() + " " + Text.quoted(id) : "[" + kind.id() + "]";
    }

    public boolean isRemoved() {
        return kind.entries() && get(Kind.REMOVED);
    }

    @Nullable
    Given given(Field<?> field) {
        return given[kind.fields().indexOf(field)];
    }

    private int layerOf(Field<?> field) {
        Given value = given(field);
        return value == null ? -1 : value.layer;
    }

    public Kind kind() {
        return kind;
    }
    /** Its heading without the brackets, such as "card sting" or "start". */
    public String key() {
        return Text.trim(kind.id() + " " + id);
    }
    /** The field's value or default as it is written, or the empty string if it has none in force. */
    public String text(Field<?> field) {
        Given value = given(field);
        return value == null || isOverruled(field) ? "" : value.text;
    }
    /** A section that says all that the packs have said of it, under any id. */
    public String written(String newId) {
        StringBuilder text = new StringBuilder("[" + Text.trim(kind.id() + " " + newId) + "]\n");
        for (Field<?> field : kind.fields()) {
            if (has(field) && !field.equals(Kind.SINCE)) {
                text.append(field.key() + " = " + text(field) + "\n");
            }
        }
        return text.toString();
    }
    /** The keys of the entries that it names. */
    public List<String> references() {
        List<String> keys = new ArrayList<>();
        for (Field<?> field : kind.fields()) {
            Given value = given(field);
            if (value != null && has(field)) {
                for (Notes.Reference reference : value.notes.references()) {
                    keys.add(reference.kind() + " " + reference.id());
                }
            }
        }
        return keys;
    }

    /** Its emoji, or the empty string if its kind has none. */
    public String art() {
        int place = kind.placeOf(Kind.ART);
        return place < 0 ? "" : text(kind.fields().get(place));
    }
}
