package cardclash.store;

import java.util.Map;

/** The best tier that each hero has won at. A win opens the next tier to all of them. */
public final class TierWins {
    private static final String PREFIX = "tiers-won:";

    private final Profile profile;

    public TierWins(ModeName mode, Vault vault) {
        profile = new Profile(mode, vault);
    }

    /** A daily run has a twist, and so is no win at any tier. */
    public static boolean counts(Run<?> run) {
        return run.ranked()
                && run.game().won()
                && !run.game().heroId().isEmpty()
                && run.packs().challenge().twist() == 0;
    }

    void note(Run<?> run) {
        if (counts(run)) {
            profile.raise(PREFIX + run.game().heroId(), run.packs().challenge().tier() + 1);
        }
    }

    /** -1 before the hero's first win. */
    public static int best(Profile profile, String hero) {
        return profile.get(PREFIX + hero) - 1;
    }

    /** One above the best tier won. The mode may have fewer. */
    public int open() {
        int open = 0;
        for (Map.Entry<String, Integer> record : profile.records().entrySet()) {
            open = record.getKey().startsWith(PREFIX) ? Math.max(open, record.getValue()) : open;
        }
        return open;
    }
}
