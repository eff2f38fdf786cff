package cardclash.forge.content;

/** The bounds that no pack can move, and arithmetic that keeps within them. */
public final class Limits {
    public static final int LAST_FLOOR = 15;
    public static final int MAX_ENEMIES = 5;
    public static final int MAX_SLOTS = 4;
    public static final int MAX_SHOP_CARDS = 6;
    public static final int MAX_SHOP_RELICS = 4;
    public static final int MAX_REFRESHES = 9;

    /** Without a limit, a fight in which no card is drawn and no damage gets through would never end. */
    public static final int TIRELESS_ROUNDS = 100;

    // These keep the endless climb, and any pack, within an int. No ordinary run comes near them.
    public static final int MAX_FLOOR = 9999;
    public static final int MAX_FIGURE = 99_999;
    public static final int MAX_SCALED = 20_000_000;
    public static final int MAX_POINTS = 999_999_999;

    private Limits() {}

    public static int figure(int number) {
        return Math.max(0, Math.min(MAX_FIGURE, number));
    }

    /** A percentage of a number, rounded down, and at most {@link #MAX_SCALED}. Neither may be negative. */
    public static int percent(int number, int percent) {
        boolean fits = (number | percent) < 1 << 15 || percent == 0 || number <= MAX_SCALED * 100 / percent;
        return fits ? number * percent / 100 : MAX_SCALED;
    }
}
