package cardclash.core.rule;

import cardclash.core.data.Identified;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that is written after a word.
 *
 * @param least the bounds of each number written in it
 * @param fallback what a number that is left out stands for; null if it must be written
 * @param names the options of a choice; for ids, the kind of entry; for a flag, its word
 */
public record Slot(Type type, int least, int most, @Nullable Integer fallback, List<String> names) {
    /** The most that a number in a rule may be. */
    public static final int MOST = 999;

    public static final Slot AMOUNT = amount(0, MOST);
    public static final Slot NUMBER = number(0, MOST);
    /** A rule in brackets. */
    public static final Slot RULE = of(Type.RULE, List.of());

    public enum Type {
        AMOUNT,
        NUMBER,
        CHOICE,
        ID,
        IDS,
        FLAG,
        RULE
    }

    /** A sum of numbers, ranges and values. */
    public static Slot amount(int least, int most) {
        return new Slot(Type.AMOUNT, least, most, null, List.of());
    }

    /** A plain number. */
    public static Slot number(int least, int most) {
        return new Slot(Type.NUMBER, least, most, null, List.of());
    }

    public static Slot choice(List<? extends Identified> options) {
        return of(Type.CHOICE, Identified.ids(options));
    }

    public static Slot id(String kind) {
        return of(Type.ID, List.of(kind));
    }

    /** One or more ids, with spaces between them. */
    public static Slot ids(String kind) {
        return of(Type.IDS, List.of(kind));
    }

    /** A word that may be left out. */
    public static Slot flag(String word) {
        return of(Type.FLAG, List.of(word));
    }

    /** The same amount or number, which may be left out. */
    public Slot or(int number) {
        return new Slot(type, least, most, number, names);
    }

    private static Slot of(Type type, List<String> names) {
        return new Slot(type, 0, 0, null, names);
    }
}
