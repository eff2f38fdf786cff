package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.Dates;
import cardclash.core.data.Text;
import cardclash.core.pack.Challenge;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import java.util.ArrayList;
import java.util.List;

/**
 * A mode's tiers and daily twists. Each is a small pack, whose name and "about" tell the player of it. Codes and saves
 * name them by place, so a new one goes last.
 *
 * @param since the first edition that has them
 */
public record Ladder(int since, List<String> tiers, List<String> twists) {
    public static final Ladder NONE = new Ladder(1, List.of(), List.of());

    public static final String DAILY = "daily-";

    /** From 1. */
    public Pack tier(int number) {
        return Pack.read("tier " + number, tiers.get(number - 1));
    }

    /** From 1. */
    public Pack twist(int number) {
        return Pack.read("twist " + number, twists.get(number - 1));
    }

    /** A daily seed brings its date's twist in place of any tier, wherever it is typed. Twists take turns. */
    public PackStack forSeed(String seed, PackStack stack) {
        String date = Text.lowerAscii(seed).startsWith(DAILY) ? seed.substring(DAILY.length()) : "";
        int day = Dates.number(date);
        return day < 0 || twists.isEmpty() || stack.edition() < since || !stack.isBuiltIn()
                ? stack
                : stack.with(new Challenge(0, 1 + day % twists.size()));
    }

    /** Throws a {@link DataException} if there are no such packs. */
    List<Pack> packs(PackStack stack, String title) {
        Challenge challenge = stack.challenge();
        boolean open = stack.edition() >= since;
        if (challenge.tier() > (open ? tiers.size() : 0) || challenge.twist() > (open ? twists.size() : 0)) {
            throw new DataException(
                    "it needs a tier or a twist that edition " + stack.edition() + " of " + title + " lacks");
        }
        List<Pack> packs = new ArrayList<>();
        for (int number = 1; number <= challenge.tier(); number++) {
            packs.add(tier(number));
        }
        if (challenge.twist() > 0) {
            packs.add(twist(challenge.twist()));
        }
        return packs;
    }
}
