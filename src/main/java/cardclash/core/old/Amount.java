package cardclash.core.old;

/** A number in an effect: printed on the card, or read from the battle {@code B}. */
public interface Amount<B> {
    int value(B battle, int level);

    /** The amount with its noun: "6 damage", or "damage equal to your block". */
    String text(int level, String noun);

    /** The printed number {@code base + step * (level / every)}. */
    record Levelled<B>(int base, int step, int every) implements Amount<B> {
        public int at(int level) {
            return base + step * (every == 1 ? level : level / every);
        }

        @Override
        public int value(B battle, int level) {
            return at(level);
        }

        @Override
        public String text(int level, String noun) {
            return at(level) + " " + noun;
        }
    }
}
