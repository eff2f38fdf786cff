package cardclash.auto;

import java.util.List;

/** An enemy's definition. Its deck is cut from {@code cycle}, a list of card ids. */
public record Enemy(String id, String art, Tier tier, int hpPercent, List<String> cycle, Traits traits)
        implements Bearer {
    /** The part of the run in which it is met. */
    public enum Tier {
        EARLY,
        MID,
        LATE,
        BOSS
    }
}
