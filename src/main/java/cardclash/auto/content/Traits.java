package cardclash.auto.content;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rule of a hero, relic or enemy as the battle runs it: powers, changes to stats, and parts that cards gain. */
public final class Traits {
    public record Modifier(
            Stat stat, Amount<Scene> amount, @Nullable Condition<Scene> condition) {}

    /** The card's id and name are empty unless it reaches one by name. */
    public record Grant(Reach reach, String cardId, String cardName, Script script) {
        /** Whether the card has it all battle long. */
        public boolean alwaysCovers(Card card) {
            return reach == Reach.ALL || (reach == Reach.NAMED && cardId.equals(card.id()));
        }
    }

    public final ArrayList<Step> powers = new ArrayList<>();
    public final ArrayList<Modifier> modifiers = new ArrayList<>();
    public final ArrayList<Grant> grants = new ArrayList<>();

    Traits(Rule<Scene> rule, UnaryOperator<String> cardNames) {
        for (Phrase<Scene> part : rule.parts()) {
            if (part.word() instanceof Stat stat) {
                modifiers.add(new Modifier(stat, part.amount(), part.condition()));
            } else if (part.word() instanceof Reach reach) {
                String id = reach == Reach.NAMED ? part.ids().get(0) : "";
                String name = reach == Reach.NAMED ? cardNames.apply(id) : "";
                grants.add(new Grant(reach, id, name, new Script(part.inner(), cardNames)));
            } else {
                powers.add(new Step(part, cardNames));
            }
        }
    }

    /** These traits, and then the others. */
    Traits plus(Traits others) {
        Traits both = new Traits(Rule.none(), UnaryOperator.identity());
        for (Traits each : List.of(this, others)) {
            both.powers.addAll(each.powers);
            both.modifiers.addAll(each.modifiers);
            both.grants.addAll(each.grants);
        }
        return both;
    }

    /** The sum of its changes to a stat that matters between battles. */
    public int plain(Stat stat) {
        int total = 0;
        for (int i = 0; i < modifiers.size(); i++) {
            total += modifiers.get(i).stat == stat ? modifiers.get(i).amount.plain() : 0;
        }
        return total;
    }
}
