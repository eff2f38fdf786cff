package cardclash.store;

/** The present, as {@link Dates} writes it. */
public interface Calendar {
    /** In UTC. */
    String now();

    /** Where the player is. */
    String today();
}
