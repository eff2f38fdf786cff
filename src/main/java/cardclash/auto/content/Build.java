package cardclash.auto.content;

import java.util.ArrayList;
import java.util.List;

/** What a deck gains by holding many cards of one tag, which is the build's id. Each bonus acts as a relic does. */
public record Build(String id, String title, String art, List<Relic> bonuses) implements Source {
    /** The cards that each bonus needs. */
    public static final List<Integer> STEPS = List.of(3, 5);

    /** How many bonuses so many cards earn. */
    public static int earnedBy(int cards) {
        int earned = 0;
        while (earned < STEPS.size() && cards >= STEPS.get(earned)) {
            earned++;
        }
        return earned;
    }

    /** A bonus is named by its build and its step, as in "bleed 3". */
    static String bonusName(String build, int step) {
        return build + " " + STEPS.get(step);
    }

    public static String tagOf(Source bonus) {
        return bonus.id().substring(0, Math.max(0, bonus.id().indexOf(' ')));
    }

    /** "At 3 cards: … At 5: …". */
    public RuleText text(int fightsWon) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < bonuses.size(); i++) {
            parts.add("At " + STEPS.get(i) + " cards: "
                    + bonuses.get(i).text(fightsWon).marked());
        }
        return new RuleText(String.join(" ", parts));
    }
}
