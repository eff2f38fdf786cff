package cardclash.auto;

/** The battle's tunable numbers, and its fixed limits. */
public record Limits(int rounds, int cardsPerTurn, int bleedDamage) {
    public static final Limits STANDARD = new Limits(20, 20, 3);

    static final int REPEATS = 30;
    static final int FIGURE = 999;
    /** Loops could otherwise install powers and create cards by the thousand. */
    static final int POWERS = 99;

    static final int CARDS = 999;
}
