package cardclash.core.rule;

/** An effect that needs nothing but its amount. {@link Effects} runs these, and {@link Wording} writes them out. */
public interface Verb<B> extends Word {
    void apply(B battle, int amount);

    /**
     * A whole sentence without its full stop. "{damage}" stands for the amount with that noun, "{a card|cards}" for
     * one or for a number of them, and "{}" for the amount alone.
     */
    String template();
}
