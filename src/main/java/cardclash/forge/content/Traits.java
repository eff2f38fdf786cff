package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a zone, or some copies of a relic, do: changes to stats, and triggers. */
public record Traits(List<Modifier> modifiers, List<Effect> triggers, List<Word> words) {
    /**
     * A change to a stat.
     *
     * @param forCards whether it is read for one card at a time, as that is priced or played
     * @param type the only type of card that it is for, if there is one
     */
    public record Modifier(
            Stat stat,
            Amount<Combat> change,
            @Nullable Condition<Combat> condition,
            boolean forCards,
            @Nullable Wave type,
            boolean firstOfType,
            boolean firstCard) {
        public boolean isConstant() {
            return !forCards && condition == null && change.isPlain();
        }

        String text() {
            String card = type == null ? "card" : type.title() + " card";
            String cards = firstCard
                    ? type == null ? "Your first card each turn" : "A " + card + " that opens your turn"
                    : !firstOfType
                            ? "Each " + card
                            : type == null
                                    ? "Each turn, your first card of each type"
                                    : "Your first " + card + " each turn";
            return Sentences.ENGLISH.when("", condition, stat.text(change, forCards ? cards : ""));
        }
    }

    /** Throws a {@link Mistake} if some part could not do what it says. */
    static Traits of(Rule<Combat> rule, int copies) {
        List<Modifier> modifiers = new ArrayList<>();
        List<Effect> triggers = new ArrayList<>();
        for (Phrase<Combat> part : rule.parts()) {
            if (part.word() instanceof Stat stat) {
                // A stat is read by previews too, which must not roll the fight's dice.
                CardReader.refuseIf(
                        Effect.isRolled(part.amount()) || isRolled(part.condition()), stat, "cannot be rolled");
                Phrase<Combat> type = part.clause(Clause.TYPE);
                modifiers.add(new Modifier(
                        stat,
                        Effect.multiplied(part.amount(), copies),
                        part.condition(),
                        stat.isForCards() || !part.clauses().isEmpty(),
                        type == null ? null : Wave.ALL.get(type.choice()),
                        Clause.FIRST_OF_TYPE.isOn(part),
                        Clause.FIRST_CARD.isOn(part)));
            } else {
                triggers.add(new Effect(part, copies, false));
            }
        }
        return new Traits(modifiers, triggers, rule.words());
    }

    private static boolean isRolled(@Nullable Condition<Combat> condition) {
        return condition instanceof Condition.Joined<Combat> joined
                ? isRolled(joined.left()) || isRolled(joined.right())
                : condition instanceof Condition.Comparison<Combat> compared
                        && (Effect.isRolled(compared.left()) || Effect.isRolled(compared.right()));
    }

    public String text() {
        List<String> sentences = new ArrayList<>();
        for (Modifier modifier : modifiers) {
            sentences.add(modifier.text());
        }
        Effect previous = null;
        for (Effect trigger : triggers) {
            ForgeMoment moment = trigger.moment();
            if (previous != null && previous.isPlainly(moment) && !previous.lasting && trigger.isPlainly(moment)) {
                String first = sentences.remove(sentences.size() - 1);
                sentences.add(first.substring(0, first.length() - 1) + " and "
                        + Text.uncapitalised(Sentences.ENGLISH.effect("", trigger)));
            } else {
                sentences.add(Sentences.ENGLISH.effect(moment.text(), trigger));
            }
            previous = trigger;
        }
        return sentences.isEmpty() ? "No effect." : String.join(" ", sentences);
    }
}
