package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An enemy's definition. Its deck is cut from {@code cycle}.
 *
 * @param scales whether {@code hp} is in percent of the fight's usual HP
 */
public record Enemy(
        String id, String title, String art, Tier tier, int hp, boolean scales, List<Card> cycle, Traits traits)
        implements Bearer {
    /** The part of the run in which it is met. */
    public enum Tier implements Identified {
        EARLY,
        MID,
        LATE,
        BOSS;

        @Override
        public String id() {
            return Text.idOf(this);
        }
    }

    /** With an extra play every so many turns. That is one more trait, so that its text tells of it. */
    public Enemy paced(int turns) {
        return with("on turn every " + turns + ": play 1");
    }

    public Enemy strengthened(int strength) {
        return with("on start: strength " + Limits.bounded(strength));
    }

    private Enemy with(String rule) {
        Traits more = new Traits(Words.parse(Words.ENEMIES, rule), UnaryOperator.identity());
        return new Enemy(id, title, art, tier, hp, scales, cycle, traits.plus(more));
    }

    @Override
    public RuleText text(int fightsWon) {
        return EnemyVoice.of(new Sentences(fightsWon, null).traits(traits));
    }
}
