package cardclash.forge.content;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an event's choice does.
 *
 * @param second a range's high end, a gamble's chance in percent, or a relic's place in {@link Rarity#OFFERED}
 * @param cards those from which a card is picked
 */
public record Outcome(EventVerb verb, int amount, int second, List<Card> cards) {
    /** What came of an outcome. A lost gamble has the number 0. */
    public record Result(
            EventVerb verb,
            int number,
            @Nullable Card card,
            @Nullable Relic relic) {
        public String text() {
            return verb == EventVerb.GAMBLE && number == 0
                    ? "Luck is against you."
                    : Sentences.numbered(verb.report, number)
                            .replace("$", relic != null ? relic.name() : card == null ? "No card" : card.name());
        }
    }

    String text() {
        String figure = amount + (verb == EventVerb.CREDITS && second > amount ? " to " + second : "");
        String subject = verb == EventVerb.GAIN_RANDOM
                ? cards.get(0).rarity().id()
                : verb == EventVerb.GAIN_RELIC
                        ? Rarity.OFFERED.get(second).id()
                        : verb == EventVerb.GAIN_ONE_OF ? oneOfTheCards() : String.valueOf(second);
        return Sentences.numbered(verb.promise, figure).replace("$", subject);
    }

    private String oneOfTheCards() {
        List<String> names = new ArrayList<>();
        int glitches = 0;
        int curses = 0;
        for (Card card : cards) {
            names.add(card.name());
            glitches += card.number(Keyword.GLITCH);
            curses += card.number(Keyword.CURSE);
        }
        return glitches > 0 && curses > 0 && glitches + curses == cards.size()
                ? "a random Glitch or Curse"
                : Text.listed(names, "or") + (cards.size() > 1 ? ", at random" : "");
    }
}
