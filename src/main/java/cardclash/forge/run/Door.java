package cardclash.forge.run;

import cardclash.core.data.Rng;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Prize;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Zone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to a floor: its fight, and its prize. An elite one has a relic, if any is left to find. */
public record Door(
        Prize prize,
        Zone zone,
        List<Enemy> enemies,
        @Nullable Relic relic) {
    private static final int FEWEST = 2;

    /** Empty where the floor has a boss, or the packs have too few doors to choose from. */
    static List<Door> roll(ForgeRun run) {
        Content content = run.content;
        List<Prize> left = new ArrayList<>();
        for (Prize prize : content.prizes) {
            if (prize.fromFloor() <= run.floor) {
                left.add(prize);
            }
        }
        List<Door> doors = new ArrayList<>();
        if (left.size() < FEWEST || run.bossOf(run.floor) != null) {
            return doors;
        }
        int count = FEWEST + (run.rng.chance(run.number(Balance.THIRD_DOOR_PERCENT)) ? 1 : 0);
        while (doors.size() < count && !left.isEmpty()) {
            Prize prize = left.remove(byOdds(left, run.rng));
            doors.add(new Door(
                    prize,
                    Offers.zone(content, run.rng),
                    Offers.encounter(run, prize.elite()),
                    prize.elite() ? Offers.relic(run, List.of(Rarity.UNCOMMON, Rarity.RARE)) : null));
        }
        return doors;
    }

    private static int byOdds(List<Prize> prizes, Rng rng) {
        int total = 0;
        for (Prize prize : prizes) {
            total += prize.odds();
        }
        int place = 0;
        for (int roll = rng.below(total); roll >= prizes.get(place).odds(); place++) {
            roll -= prizes.get(place).odds();
        }
        return place;
    }
}
