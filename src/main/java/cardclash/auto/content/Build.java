package cardclash.auto.content;

import java.util.ArrayList;
import java.util.List;

/** What a deck gains by holding many cards of one tag, which is the build's id. Each bonus acts as a relic does. It {@code deepens} if cards past the last step still add to it. */
public record Build(String id, String title, String art, List<Relic> bonuses, boolean deepens) implements Source {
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

    public static int depth(int cards) {
        return Math.max(0, cards - STEPS.get(1) + 1);
    }

    static String bonusId(String tag, int step) {
        return tag + " " + STEPS.get(step);
    }

    /** Not "Bleed 3", which a log would read as three stacks. */
    static String bonusTitle(String build, int step) {
        return build + (step == 0 ? " Build" : " Mastery");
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
