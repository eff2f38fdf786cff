package cardclash.core.pack;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.rule.Dice;
import cardclash.core.rule.Help;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Notes;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Tokens;
import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A key that a section may hold: how its value is read, and what it is for. The setters are for its definition alone.
 *
 * @param <T> what it is read as
 */
public final class Field<T> {
    /** Reads a value, or throws a {@link Mistake}. */
    private interface Reader<T> {
        T read(String text, Notes notes);
    }

    private final String key;
    private final String form;
    private final String help;
    private final Reader<T> reader;
    /** Stands in for a value that has a problem, so that checking can go on. */
    final T blank;

    private @Nullable String fallback;
    private @Nullable Vocabulary<?> vocabulary;
    private @Nullable Field<?> longForm;
    private @Nullable Slot shape;
    private String tunable = "";
    boolean tuned = true;
    boolean lenient;
    private boolean optional;

    private Field(String key, String form, @Help String help, T blank, Reader<T> reader) {
        this.key = key;
        this.form = form;
        this.help = help;
        this.blank = blank;
        this.reader = reader;
    }

    private static <T> Field<T> ofTokens(
            String key, String form, @Help String help, T blank, Function<Tokens, T> reader) {
        return new Field<>(key, form, help, blank, (text, notes) -> {
            Tokens in = new Tokens(text, notes);
            T value = reader.apply(in);
            in.expect("");
            return value;
        });
    }

    public static Field<Integer> number(String key, int least, int most, @Help String help) {
        return ofTokens(key, least + " to " + most, help, least, in -> in.number(key, Text.camelCase(key), least, most))
                .shaped(Slot.number(least, most));
    }

    /** Exactly so many numbers, with commas between them. They are tuned as "key1", "key2" and so on. */
    public static Field<List<Integer>> numbers(String key, int count, int least, int most, @Help String help) {
        String form = count + " numbers, " + least + " to " + most;
        return ofTokens(key, form, help, Collections.nCopies(count, least), in -> {
            List<Integer> all = new ArrayList<>();
            do {
                all.add(in.number(key, Text.camelCase(key) + (all.size() + 1), least, most));
            } while (in.accept(","));
            if (all.size() != count) {
                throw new Mistake(Text.quoted(key) + " takes " + count + " numbers, not " + all.size() + ".");
            }
            return all;
        });
    }

    /** Any text, which is kept as it is written. */
    public static Field<String> text(String key, int maxLength, @Help String help) {
        return new Field<>(key, "text", help, "", (text, notes) -> {
            if (text.codePointCount(0, text.length()) > maxLength) {
                throw new Mistake(
                        Text.quoted(key) + " has more than " + maxLength + " characters, which is the limit.");
            }
            return text;
        });
    }

    /** No, unless it is given. */
    public static Field<Boolean> yesOrNo(String key, @Help String help) {
        return ofTokens(
                        key,
                        "yes or no",
                        help,
                        false,
                        in -> in.accept("true") || (!in.accept("false") && in.choice(key, List.of("yes", "no")) == 0))
                .shaped(Slot.flag("yes"))
                .or("no");
    }

    public static <C extends Identified> Field<C> choice(String key, List<C> options, @Help String help) {
        List<String> ids = Identified.ids(options);
        return ofTokens(key, Text.listed(ids, "or"), help, options.get(0), in -> options.get(in.choice(key, ids)))
                .shaped(Slot.choice(options));
    }

    /** The id of an entry of a kind. With the default "", it may be left empty. */
    public static Field<String> id(String key, String kind, @Help String help) {
        return ofTokens(key, kind + " id", help, "", in -> in.peek(0).isEmpty() ? "" : in.id(kind))
                .shaped(Slot.id(kind));
    }

    /** Ids with commas between them, where "sting x3" stands for three. */
    public static Field<List<String>> ids(String key, String kind, int least, int most, @Help String help) {
        return Field.<List<String>>ofTokens(key, kind + " ids", help, List.of(), in -> {
                    List<String> all = new ArrayList<>();
                    while (!in.peek(0).isEmpty() && !in.peek(0).startsWith("#") && all.size() <= most) {
                        String id = in.id(kind);
                        boolean counted = in.peek(0).startsWith("x")
                                && Tokens.isNumber(in.peek(0).substring(1));
                        all.addAll(Collections.nCopies(
                                counted ? Tokens.bounded(in.take().substring(1), "x", 1, most) : 1, id));
                        if (!in.accept(",")
                                && !in.peek(0).isEmpty()
                                && !in.peek(0).startsWith("#")) {
                            throw new Mistake(
                                    Text.quoted(key) + " takes ids and counts, as in \"big-sting x5, mend\", and has "
                                            + Text.quoted(id + " " + in.peek(0)) + ".");
                        }
                    }
                    if (all.size() < least || all.size() > most) {
                        throw new Mistake(Text.quoted(key) + " must hold from " + least + " to " + most + " ids, and "
                                + (all.isEmpty()
                                        ? "is empty."
                                        : all.size() < least ? "has too few." : "has too many."));
                    }
                    return all;
                })
                .shaped(Slot.ids(kind));
    }

    /** Words of the author's own choosing, with commas between them; none unless it is given. */
    public static Field<List<String>> labels(String key, @Help String help) {
        return Field.<List<String>>ofTokens(key, "words", help, List.of(), in -> {
                    List<String> all = new ArrayList<>();
                    while (!in.isMark() && all.size() < Kind.MAX_LABELS) {
                        all.add(Kind.checkedId(in.take()));
                        in.accept(",");
                    }
                    return all;
                })
                .or("");
    }

    public static <B extends Dice> Field<Rule<B>> rule(String key, Vocabulary<B> vocabulary, @Help String help) {
        Field<Rule<B>> field = new Field<>(key, "rule for " + vocabulary.title(), help, Rule.none(), vocabulary::parse);
        field.vocabulary = vocabulary;
        return field;
    }

    private Field<T> shaped(Slot slot) {
        shape = slot;
        return this;
    }

    /** Its default, as it would be written. A field with none must be given. */
    public Field<T> or(String text) {
        fallback = text;
        return this;
    }

    /**
     * Makes it a short way to say what another field says. A section gives one of the two, and the one in the higher
     * pack counts: {@link Entry#has} tells which.
     */
    public Field<T> insteadOf(Field<?> other) {
        longForm = other;
        return this;
    }

    /** Lets it be left out with no default, so that the lab lists it only where it is given. It is then blank. */
    public Field<T> optional() {
        optional = true;
        return this;
    }

    /** Lets a higher pack remove what it names. The mode then does without, or says why it cannot. */
    public Field<T> lenient() {
        lenient = true;
        return this;
    }

    /** Whether a new entry must give it, or the field that stands in for it. */
    public boolean isNeeded() {
        return !optional && fallback == null && longForm == null;
    }

    public boolean isAlternativeTo(Field<?> other) {
        return other.equals(longForm) || equals(other.longForm);
    }

    /** The lab's name for its number, if that is not its key. A name with a dot also replaces the section's. */
    public Field<T> tunedAs(String name) {
        tunable = name;
        return this;
    }

    /** Keeps its numbers out of the lab's list. */
    public Field<T> untuned() {
        tuned = false;
        return this;
    }

    public String key() {
        return key;
    }

    /** What it takes, in a few words. */
    public String form() {
        return form;
    }

    /** What a form should offer for it; null for a rule, and for any text. */
    public @Nullable Slot shape() {
        return shape;
    }

    public String help() {
        return help;
    }

    public @Nullable String fallback() {
        return fallback;
    }

    public @Nullable Vocabulary<?> vocabulary() {
        return vocabulary;
    }

    String tunable(String owner, String name) {
        return tunable.contains(".") ? tunable : owner + "." + (tunable.isEmpty() ? name : tunable);
    }

    T read(String text, Notes notes) {
        try {
            return reader.read(text, notes);
        } catch (Mistake mistake) {
            notes.problems().add(mistake.sentence());
            notes.references().clear();
            return blank;
        }
    }
}
