package cardclash.forge.content;

import cardclash.core.data.Rng;
import java.util.List;

/**
 * The chances, in percent, of the lowest and the highest of three grades, for each band of floors.
 *
 * @param lastFloors where each band but the last ends
 */
public record Odds(List<Integer> lastFloors, List<Integer> lowest, List<Integer> highest) {
    /** 0, 1 or 2. */
    public int roll(Rng rng, int floor) {
        int band = 0;
        while (band < lastFloors.size() && floor > lastFloors.get(band)) {
            band++;
        }
        int roll = rng.below(100);
        return roll < lowest.get(band) ? 0 : roll < 100 - highest.get(band) ? 1 : 2;
    }
}
