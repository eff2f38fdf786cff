package cardclash.core.pack;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Tokens;
import java.util.ArrayList;
import java.util.List;

/**
 * A sort of section, with the keys that it may hold.
 *
 * @param entries whether its sections have ids, as cards do
 */
public record Kind(String id, boolean entries, List<Field<?>> fields) implements Identified {
    public static final int MAX_NAME = 40;
    public static final String ART = "art";
    static final int MAX_LABELS = 20;

    public static final Field<String> NAME = Field.text(
                    "name", MAX_NAME, "What players see. Left out, it comes from the id.")
            .or("");
    public static final Field<Boolean> REMOVED = Field.yesOrNo("removed", "Takes the entry out of the game.");

    public static final Field<Integer> SINCE = Field.number(
                    "since", 1, 999, "For a built-in entry, the edition that brought it. Earlier ones go without.")
            .or("1")
            .untuned();

    public static final Field<String> MODE = Field.text("mode", MAX_NAME, "The mode that it is for.");

    public static final Kind HEADER = new Kind(
            Pack.HEADER,
            false,
            List.of(
                    Field.text("name", MAX_NAME, "The pack's name.").or(""),
                    MODE,
                    Field.text("author", MAX_NAME, "Who made it.").or(""),
                    Field.text("about", 500, "What it is about.").or("")));

    /** A kind of entry, which also has {@link #NAME}, {@link #REMOVED} and {@link #SINCE}. */
    public static Kind entry(String id, Field<?>... fields) {
        List<Field<?>> all = new ArrayList<>(List.of(fields));
        all.add(0, NAME);
        all.add(REMOVED);
        all.add(SINCE);
        return new Kind(id, true, all);
    }

    /** A section that stands once, such as [start] or [numbers]. */
    public static Kind single(String id, Field<?>... fields) {
        return new Kind(id, false, List.of(fields));
    }

    /** The "art" of a kind, with the emoji that an entry has if it gives none. */
    public static Field<String> art(String fallback) {
        return Field.text(ART, 16, "An emoji.").or(fallback);
    }

    /** The place of the field with this key, or -1. "hp-per-floor" and "hpPerFloor" are one key. */
    int placeOf(String key) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).key().equals(key)) {
                return i;
            }
        }
        for (int i = 0; i < fields.size(); i++) {
            if (letters(fields.get(i).key()).equals(letters(key))) {
                return i;
            }
        }
        return -1;
    }

    static String letters(String key) {
        return key.replace("-", "").replace("_", "").replace(" ", "");
    }

    static String checkedId(String id) {
        if (id.length() > MAX_NAME) {
            throw new Mistake(Text.quoted(id) + " has more than " + MAX_NAME + " characters, which is the limit.");
        }
        boolean fits = !id.startsWith("-") && !Tokens.isNumber(id);
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            fits &= (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
        }
        if (!fits) {
            throw new Mistake(Text.quoted(id) + " cannot be an id. Use a to z, digits and hyphens, as in \"drone-bee\","
                    + " and put any other spelling in \"name\".");
        }
        return id;
    }
}
