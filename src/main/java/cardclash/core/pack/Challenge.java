package cardclash.core.pack;

/**
 * The built-in packs that a run lays over its edition.
 *
 * @param tier how many of the mode's tiers, from the first
 * @param twist which of its daily twists, from 1; or 0
 */
public record Challenge(int tier, int twist) {
    public static final Challenge NONE = new Challenge(0, 0);

    /** Neither number is ever larger. */
    public static final int MOST = 63;

    public static Challenge ofTier(int tier) {
        return new Challenge(tier, 0);
    }

    /** What {@link #code} gave. */
    public static Challenge of(int code) {
        return new Challenge(code % (MOST + 1), code / (MOST + 1));
    }

    /** 0 for none. */
    public int code() {
        return tier + twist * (MOST + 1);
    }
}
