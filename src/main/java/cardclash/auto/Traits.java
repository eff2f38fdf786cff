package cardclash.auto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule of a hero, relic or enemy: powers, changes to stats, and parts that cards gain. Only {@link Parser} fills it. */
public final class Traits {
    record Modifier(Stat stat, Sum amount, @Nullable Check condition) {}

    /** Which cards gain something: all, the battle's first, each turn's first quiet one, or those of one id. */
    enum Reach {
        ALL,
        FIRST,
        QUIET,
        NAMED
    }

    /** {@code all|first|quiet|CARD gains(script)}. A quiet card is a non-attack with no {@code play} effect. */
    record Grant(Reach reach, String cardId, Script script) {
        /** Whether the card has it all battle long. */
        boolean alwaysCovers(Card card) {
            return reach == Reach.ALL || (reach == Reach.NAMED && cardId.equals(card.id()));
        }
    }

    final String rule;
    final List<Power> powers = new ArrayList<>();
    final List<Modifier> modifiers = new ArrayList<>();
    final List<Grant> grants = new ArrayList<>();

    Traits(String rule) {
        this.rule = rule;
    }

    /** The sum of its plain changes to a stat, for use between battles. */
    public int plain(Stat stat) {
        int total = 0;
        for (int i = 0; i < modifiers.size(); i++) {
            total += modifiers.get(i).stat == stat ? modifiers.get(i).amount.plain() : 0;
        }
        return total;
    }
}
