package cardclash.core.old;

/** Something that holds or does not in the battle {@code B}, as data that also gives its wording. */
public interface Condition<B> {
    boolean holds(B battle);

    /** A clause that follows "if", such as "you played 4 or more cards". */
    String text();
}
