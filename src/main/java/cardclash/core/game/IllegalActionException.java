package cardclash.core.game;

/** An action that the rules refuse. The message is fit to show to the player. */
public final class IllegalActionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public IllegalActionException(String reason) {
        super(reason);
    }

    /** Throws unless the game allows the action. Every {@link Game#apply} starts with this. */
    public static void check(Game<?> game, int action) {
        String refusal = game.refusal(action);
        if (refusal != null) {
            throw new IllegalActionException(refusal);
        }
    }
}
