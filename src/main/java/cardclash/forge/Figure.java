package cardclash.forge;

import cardclash.core.old.Amount;

/**
 * A card's damage, shield or draw: a printed number, a range to roll, or a multiple of something in the fight.
 *
 * @param number the printed number, the multiple, or a range's low end
 * @param high a range's high end
 */
public record Figure(Source source, int number, int high) implements Amount<Fight> {
    static final Figure NONE = printed(0);

    /** Where the number comes from. A late one is read at End Turn, the others as the card is played. */
    public enum Source {
        PRINTED(false, ""),
        ROLLED(false, ""),
        SPENT_SHIELD(false, " equal to your shield, spending it"),
        LAST_ATTACKS(false, " equal to last round's enemy attacks, at least "),
        FIXED_SHIELD(true, " equal to your shield"),
        FIXED_STATIC(true, " per Static"),
        CARDS_PLAYED(true, " per card played this turn"),
        TYPES_PLAYED(true, " per type played this turn");

        final boolean late;
        private final String words;

        Source(boolean late, String words) {
            this.late = late;
            this.words = words;
        }
    }

    static Figure printed(int number) {
        return new Figure(Source.PRINTED, number, 0);
    }

    static Figure rolled(int low, int high) {
        return new Figure(Source.ROLLED, low, high);
    }

    static Figure of(Source source, int number) {
        return new Figure(source, number, 0);
    }

    public boolean exists() {
        return source != Source.PRINTED || number > 0;
    }

    /** Whether it is a plain number above 0, which an upgrade raises. */
    public boolean isPrinted() {
        return source == Source.PRINTED && number > 0;
    }

    @Override
    public int value(Fight fight, int level) {
        return switch (source) {
            case PRINTED -> number;
            case ROLLED -> fight.roll(number, high);
            case SPENT_SHIELD -> fight.spendShield();
            case LAST_ATTACKS -> Math.max(number, fight.lastAttacks);
            case FIXED_SHIELD -> fight.fixedShield;
            case FIXED_STATIC -> number * fight.fixedStatic;
            case CARDS_PLAYED -> number * fight.size(Fight.ROW);
            case TYPES_PLAYED -> number * Integer.bitCount(fight.turn.types);
        };
    }

    @Override
    public String text(int level, String noun) {
        return switch (source) {
            case ROLLED -> number + " to " + high + " " + noun;
            case SPENT_SHIELD, FIXED_SHIELD -> noun + source.words;
            case LAST_ATTACKS -> noun + source.words + number;
            case PRINTED, FIXED_STATIC, CARDS_PLAYED, TYPES_PLAYED -> number + " " + noun + source.words;
        };
    }
}
