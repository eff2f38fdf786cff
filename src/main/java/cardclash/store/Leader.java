package cardclash.store;

/**
 * A leaderboard entry.
 *
 * @param run the id of the run that earned it
 * @param hinted whether that run took a hint
 * @param provisional whether it was entered on leaving the run, which may yet be saved or climb on
 */
public record Leader(String run, String name, int points, int stage, int tier, boolean hinted, boolean provisional) {
    public static final String DEFAULT_NAME = "Player";
    /** In characters as a reader counts them, which only the browser can tell. */
    public static final int NAME_CHARACTERS = 12;
    /** In UTF-16 units: room for twelve of the longest emoji. */
    public static final int NAME_UNITS = 240;

    /** A run that two tabs took to different ends and saved has earned two entries. */
    boolean givesWayTo(Leader other) {
        return run.equals(other.run) && (points == other.points || (provisional && points < other.points));
    }
}
