package cardclash.auto.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the text of one copy of a card is written from.
 *
 * @param gained what its hero, relics and charms add
 */
public record Printing(Script script, int upgrades, int growth, int extraTimes, List<Script> gained, boolean trashes) {
    /** With {@code live}, in which this card is being played, values are followed by their results. */
    public RuleText text(int fightsWon, @Nullable Scene live) {
        return new Sentences(fightsWon, live).card(this);
    }
}
