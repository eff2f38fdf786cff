package cardclash.auto.content;

/**
 * The battle's tunable numbers, and its fixed limits.
 *
 * @param work how many effects and moves of cards end a battle as its last round would
 */
public record Limits(int rounds, int cardsPerTurn, int bleedDamage, int work) {
    public static final int FIGURE = 999;

    /** Loops could otherwise install powers and create cards by the thousand. */
    public static final int POWERS = 99;

    public static final int CARDS = 999;

    /** Casts and triggers nest as deep as a turn has cards, and the stack must hold that. */
    public static final int CARDS_PER_TURN = 99;

    /** An action names a card of the deck, or an item of the tray, by one byte. */
    public static final int HELD = 240;

    /** Where an endless run does end. */
    public static final int LAST_FIGHT = 999;

    public static int bounded(int figure) {
        return Math.max(-FIGURE, Math.min(FIGURE, figure));
    }
}
