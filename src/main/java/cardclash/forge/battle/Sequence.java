package cardclash.forge.battle;

import cardclash.core.data.Rng;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Wave;
import java.util.List;

/**
 * The waveforms that earn a Forge Burst. Immutable.
 *
 * @param packed two bits per slot
 * @param stars a bit per slot that any card fills
 * @param locks a bit per slot that Wildcard does not
 */
public record Sequence(int length, int packed, int stars, int locks) {

    static Sequence roll(Fight fight, Rng rng) {
        int usual = fight.floor < fight.content.number(Balance.LONG_SEQUENCE_FLOOR) ? 2 : 3;
        int length = Math.min(Limits.MAX_SLOTS, usual + fight.stat(Stat.EXTRA_SLOTS));
        return new Sequence(length, rng.below(1 << (2 * length)), 0, 0);
    }

    public static Sequence of(List<Wave> waves) {
        int packed = 0;
        for (int i = 0; i < waves.size(); i++) {
            packed |= waves.get(i).ordinal() << (2 * i);
        }
        return new Sequence(waves.size(), packed, 0, 0);
    }

    public Wave wave(int slot) {
        return Wave.ALL.get(packed >> (2 * slot) & 3);
    }

    public boolean isStar(int slot) {
        return (stars >> slot & 1) != 0;
    }

    public boolean isLocked(int slot) {
        return (locks >> slot & 1) != 0;
    }

    boolean accepts(int slot, Wave type, boolean wildcard) {
        return wave(slot) == type || isStar(slot) || (wildcard && !isLocked(slot));
    }

    Sequence withStars(int count, Rng rng) {
        int chosen = 0;
        while (Integer.bitCount(chosen) < Math.min(count, length)) {
            chosen |= 1 << rng.below(length);
        }
        return chosen == 0 ? this : new Sequence(length, packed, chosen, locks);
    }

    public Sequence locked(int slot, Wave wave) {
        return new Sequence(
                length,
                (packed & ~(3 << (2 * slot))) | wave.ordinal() << (2 * slot),
                stars & ~(1 << slot),
                locks | 1 << slot);
    }
}
