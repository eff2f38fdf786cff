package cardclash.core.rule;

/** A word that an amount can read from the battle {@code B}. {@code foe} is whether "foe." stood before it. */
public interface Value<B> extends Word {
    /** From 0 to {@link Amount#LIMIT}, unless the mode has it fall below 0. */
    int read(B battle, boolean foe);

    /** "your block". */
    String text(boolean foe);

    /** One of what it counts, such as "card in hand", if "3 damage per card in hand" reads well; else empty. */
    default String each(boolean foe) {
        return "";
    }

    /** What follows "if" when it stands alone, such as "you have block". */
    default String present(boolean foe) {
        return text(foe) + " is more than 0";
    }
}
