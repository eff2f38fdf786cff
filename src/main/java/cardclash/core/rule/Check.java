package cardclash.core.rule;

/** A word that holds or does not in the battle {@code B}. {@code choice} is the place of its option, if it has one. */
public interface Check<B> extends Word {
    boolean holds(B battle, boolean foe, int choice);

    /** What follows "if". */
    String text(boolean foe, int choice);
}
