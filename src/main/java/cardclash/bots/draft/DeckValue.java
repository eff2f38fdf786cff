package cardclash.bots.draft;

/** An opinion of a deck: higher is better. */
public interface DeckValue {
    /** The array is reused, so it must not be kept. */
    double of(int[] copiesByItem, int battleNumber);
}
