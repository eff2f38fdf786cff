package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Reads [event] sections. */
final class EventReader {
    private static final int MAX_CHOICES = 4;
    private static final Vocabulary<Combat> WORDS = new Vocabulary<Combat>("events").words(EventVerb.ALL);

    private static final Field<String> ART = Kind.art("❓");
    private static final Field<Integer> FROM_FLOOR = Field.number(
                    "from-floor", 1, 99, "It can appear once this floor is cleared.")
            .or("1")
            .untuned();
    private static final Field<Boolean> PRIZE =
            Field.yesOrNo("prize", "Whether it is met only behind a door that names it.");
    private static final Field<String> SCENE =
            Field.text("scene", 200, "What the player finds.").or("");
    private static final List<Field<String>> LABELS = new ArrayList<>();
    private static final List<Field<Rule<Combat>>> RULES = new ArrayList<>();
    static final Kind KIND = kind();

    private EventReader() {}

    private static Kind kind() {
        List<Field<?>> fields = new ArrayList<>(List.of(ART, FROM_FLOOR, SCENE));
        for (int i = 0; i < MAX_CHOICES; i++) {
            Field<String> label = Field.text("choice-" + (i + 1), Kind.MAX_NAME, "A choice's label.");
            LABELS.add(i == 0 ? label : label.or(""));
            RULES.add(Field.rule("rule-" + (i + 1), WORDS, "What that choice does.")
                    .or(""));
            fields.addAll(List.of(label, RULES.get(i)));
        }
        fields.add(PRIZE);
        return Kind.entry("event", fields.toArray(new Field<?>[0]));
    }

    static FloorEvent read(Entry entry, List<Card> cards) {
        List<FloorEvent.Choice> choices = new ArrayList<>();
        boolean open = false;
        for (int i = 0; i < MAX_CHOICES; i++) {
            List<Outcome> outcomes = new ArrayList<>();
            FloorEvent.Choice choice = new FloorEvent.Choice(entry.get(LABELS.get(i)), outcomes);
            boolean needs = false;
            try {
                for (Phrase<Combat> part : entry.get(RULES.get(i)).parts()) {
                    EventVerb verb = (EventVerb) part.word();
                    CardReader.refuseIf(choice.has(verb), verb, "is given twice");
                    CardReader.refuseIf(
                            choice.label().isEmpty(),
                            verb,
                            "needs a label in " + Text.quoted(LABELS.get(i).key()));
                    CardReader.refuseIf(
                            verb.needsCard() && choice.cardVerb() != null,
                            verb,
                            "cannot go with another choice of a card");
                    outcomes.add(outcome(verb, part, cards));
                    needs |= verb.hasNeed();
                }
            } catch (Mistake mistake) {
                entry.problem(RULES.get(i), mistake.sentence());
            }
            if (!choice.label().isEmpty()) {
                choices.add(choice);
                open |= !needs;
            }
        }
        if (!open) {
            entry.problem(LABELS.get(0), "An event needs a choice that any player can take, such as one with no rule.");
        }
        return new FloorEvent(
                entry.id(),
                entry.name(),
                entry.get(ART),
                entry.get(FROM_FLOOR),
                entry.get(PRIZE),
                entry.get(SCENE),
                choices);
    }

    private static Outcome outcome(EventVerb verb, Phrase<Combat> part, List<Card> cards) {
        Amount<Combat> amount = part.amount();
        CardReader.refuseIf(!amount.isFigure(), verb, "takes one number or one range");
        int low = amount.plain() + (amount.isPlain() ? 0 : amount.terms().get(0).a());
        int high =
                amount.plain() + (amount.isPlain() ? 0 : amount.terms().get(0).b());
        List<Card> pool = new ArrayList<>();
        for (String id : part.ids()) {
            Card card = Identified.find(cards, id);
            pool.addAll(card == null ? List.of() : List.of(card));
        }
        for (Card card : cards) {
            if (verb == EventVerb.GAIN_RANDOM && card.rarity() == Rarity.OFFERED.get(part.choice())) {
                pool.add(card);
            }
        }
        return new Outcome(
                verb,
                low,
                verb == EventVerb.GAMBLE
                        ? Clause.CHANCE.numberOn(part, 50)
                        : verb == EventVerb.GAIN_RELIC ? part.choice() : high,
                pool);
    }
}
