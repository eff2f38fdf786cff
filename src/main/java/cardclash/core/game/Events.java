package cardclash.core.game;

/**
 * Hears what happens during an action. Each event is sent just after its change, so a listener may read the game
 * to see the result. Rules never listen, and a listener never changes the game.
 */
@FunctionalInterface
public interface Events {
    Events NONE = (kind, source, target, amount) -> {};

    /** Each mode has an enum of kinds, which says what the three numbers mean. */
    interface Kind {}

    void emit(Kind kind, int source, int target, int amount);
}
