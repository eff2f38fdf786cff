package cardclash.core.pack;

import cardclash.core.data.Text;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Notes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Every number in a catalog, by the name that the lab gives it, and the tiny packs that change them. */
public final class Tunables {
    /** For a kind of entry whose rule's first number is known by another name than its word's. */
    public static final Field<String> FIRST_NAME = Field.text(
                    "lab-name", Kind.MAX_NAME, "What the lab calls the rule's first number.")
            .or("");

    private static final String NUMBERS = "balance";

    private record Place(Entry entry, Field<?> field, String text, Notes.Figure figure) {}

    private final Map<String, Place> places = new LinkedHashMap<>();
    private final String mode;

    public Tunables(Catalog catalog) {
        mode = catalog.schema().mode();
        for (Kind kind : catalog.schema().kinds()) {
            for (Entry entry : catalog.all(kind)) {
                for (Field<?> field : kind.fields()) {
                    add(entry, field);
                }
            }
        }
    }

    /** An entry's second number of one name is "name2", and so on. */
    private void add(Entry entry, Field<?> field) {
        Entry.Given value = entry.given(field);
        if (value == null || !field.tuned || entry.isOverruled(field)) {
            return;
        }
        String own =
                field.vocabulary() != null && entry.kind.fields().contains(FIRST_NAME) ? entry.get(FIRST_NAME) : "";
        for (Notes.Figure figure : value.notes().figures()) {
            String first =
                    field.tunable(entry.kind.entries() ? entry.id() : NUMBERS, own.isEmpty() ? figure.name() : own);
            own = "";
            String name = first;
            for (int n = 2; places.containsKey(name); n++) {
                name = first + n;
            }
            places.put(name, new Place(entry, field, value.text(), figure));
        }
    }

    /** Each "id.field" with its value. */
    public Map<String, Integer> values() {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (Map.Entry<String, Place> place : places.entrySet()) {
            values.put(place.getKey(), place.getValue().figure.value());
        }
        return values;
    }

    /** The names of one entry's numbers. Those of its rules come first, in the order written. */
    public List<String> namesIn(String key) {
        List<String> inRules = new ArrayList<>();
        List<String> others = new ArrayList<>();
        places.forEach((name, place) -> {
            if (place.entry.key().equals(key)) {
                (place.field.vocabulary() == null ? others : inRules).add(name);
            }
        });
        inRules.addAll(others);
        return inRules;
    }

    /** The entry or section that holds one of {@link #values}. */
    public Entry owner(String name) {
        return Objects.requireNonNull(places.get(name)).entry;
    }

    /** The closest value that one of {@link #values} can take. */
    public int nearest(String name, int value) {
        Notes.Figure figure = Objects.requireNonNull(places.get(name)).figure;
        return Math.max(figure.least(), Math.min(figure.most(), value));
    }

    /**
     * The pack that gives these numbers new values. Each name must be one of {@link #values}.
     *
     * @throws Mistake if a value is out of bounds
     */
    public Pack pack(String label, Map<String, Integer> changes) {
        // Backwards, so that a change of length moves no number that is still to be replaced.
        List<String> names = new ArrayList<>(places.keySet());
        Collections.reverse(names);
        Map<String, Map<String, String>> sections = new LinkedHashMap<>();
        for (String name : names) {
            Integer value = changes.get(name);
            Place place = Objects.requireNonNull(places.get(name));
            if (value != null) {
                if (value < place.figure.least() || value > place.figure.most()) {
                    throw new Mistake(name + " must be from " + place.figure.least() + " to " + place.figure.most()
                            + ", not " + value + ".");
                }
                String heading = Text.trim(place.entry.kind.id() + " " + place.entry.id());
                Map<String, String> settings = sections.computeIfAbsent(heading, unused -> new LinkedHashMap<>());
                String text = settings.getOrDefault(place.field.key(), place.text);
                settings.put(
                        place.field.key(),
                        text.substring(0, place.figure.start()) + value + text.substring(place.figure.end()));
            }
        }
        StringBuilder text = new StringBuilder("[pack]\nname = Changed numbers\nmode = " + mode + "\n");
        sections.forEach((heading, settings) -> {
            text.append('[').append(heading).append("]\n");
            settings.forEach(
                    (key, value) -> text.append(key).append(" = ").append(value).append('\n'));
        });
        return Pack.read(label, text.toString());
    }
}
