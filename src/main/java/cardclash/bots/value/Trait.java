package cardclash.bots.value;

import cardclash.core.data.Text;
import cardclash.core.playbook.Item;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;

/** One thing that the evaluation knows of an item, under the name that its weights have. */
public record Trait(String name, double value) {
    /** Starts the name of a trait that stands for one item alone. */
    public static final char OWN = '@';
    /** Ends the name of a trait that is an amount. */
    static final char AMOUNT = '#';
    /** What a value that a rule reads is taken to be. */
    private static final int USUAL_READING = 3;

    /** Whether its worth may depend on what else is held. More of an amount must never turn a good thing bad. */
    public static boolean interacts(String name) {
        return name.charAt(0) != OWN && name.charAt(name.length() - 1) != AMOUNT;
    }

    /** All but the first come from what the item is made of, so a card that is new or changed has them too. */
    static List<Trait> of(Item item) {
        String kind = Text.idOf(item.kind()) + ":";
        List<Trait> traits = new ArrayList<>();
        traits.add(new Trait(OWN + kind + item.id(), 1));
        traits.add(new Trait(kind + "any", 1));
        if (item.makeup().cost() > 0) {
            traits.add(new Trait(kind + "cost", item.makeup().cost()));
        }
        for (String mark : item.makeup().marks()) {
            traits.add(new Trait(kind + "is-" + mark, 1));
        }
        for (String tag : item.tags()) {
            traits.add(new Trait(kind + "tag-" + tag, 1));
        }
        addRule(kind, item.makeup().rule(), traits);
        return traits;
    }

    /** What each upgrade of it adds. */
    static List<Trait> ofUpgrade(Item item) {
        return List.of(new Trait(OWN + "upgraded:" + item.id(), 1), new Trait("upgraded" + AMOUNT, 1));
    }

    private static void addRule(String kind, Rule<?> rule, List<Trait> out) {
        for (Phrase<?> part : rule.parts()) {
            for (Phrase<?> branch = part; branch != null; branch = branch.otherwise()) {
                addPhrase(kind, branch, part.condition() == null ? 1 : 0.5, out);
            }
        }
    }

    private static void addPhrase(String kind, Phrase<?> phrase, double likelihood, List<Trait> out) {
        Phrase<?> moment = phrase.moment();
        String word = idOf(phrase.word());
        String name = kind
                + (moment == null ? "" : "on-")
                + (phrase.side() == Phrase.Side.USUAL ? "" : Text.idOf(phrase.side()) + ".")
                + word;
        double amount = usualSize(phrase) * likelihood;
        out.add(new Trait(name, likelihood));
        if (!phrase.word().usage().slots().isEmpty()) {
            out.add(new Trait(name + AMOUNT, Math.signum(amount) * Math.sqrt(Math.abs(amount)) / 2));
        }
        if (moment != null) {
            out.add(new Trait(kind + "when-" + idOf(moment.word()), 1));
        }
        for (Phrase<?> clause : phrase.clauses()) {
            out.add(new Trait(kind + "with-" + idOf(clause.word()), 1));
        }
        List<Word> read = new ArrayList<>();
        for (Amount.Term<?> term : phrase.amount().terms()) {
            if (term.value() != null) {
                read.add(term.value());
            }
        }
        if (phrase.condition() != null) {
            phrase.condition().addWords(read);
        }
        for (Word value : read) {
            out.add(new Trait(kind + "reads-" + idOf(value), 1));
        }
        addRule(kind, phrase.inner(), out);
    }

    /** What an effect comes to on an ordinary day, with all its repeats. */
    public static double usualSize(Phrase<?> phrase) {
        double size = usualSize(phrase.amount());
        for (Phrase<?> clause : phrase.clauses()) {
            size *= clause.word() == Repeat.TIMES ? usualSize(clause.amount()) : 1;
        }
        return size;
    }

    private static double usualSize(Amount<?> amount) {
        double size = amount.plain();
        for (Amount.Term<?> term : amount.terms()) {
            size += term.value() == null ? (term.a() + term.b()) / 2.0 : term.given(USUAL_READING);
        }
        return size;
    }

    private static String idOf(Word word) {
        return word.usage().id().replace(' ', '-');
    }
}
