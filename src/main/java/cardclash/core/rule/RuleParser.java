package cardclash.core.rule;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the notation, which is the same in every mode:
 *
 * <pre>
 * rule   = part {";" part}
 * part   = ["on" moment {clause} ":"] phrase
 * phrase = ["me." | "foe."] word slots {"," clause} [[","] "if" condition ["else" phrase]]
 * clause = word slots ["if" condition]
 * </pre>
 */
final class RuleParser<B extends Dice> {
    static final int MAX_DEPTH = 8;
    static final int MAX_TOKENS = 400;

    private final Tokens in;
    private final Vocabulary<B> vocabulary;
    private final AmountParser<B> amounts;
    private final int depth;

    RuleParser(Tokens in, Vocabulary<B> vocabulary, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Mistake("This rule nests more than " + MAX_DEPTH + " deep, which is the limit.");
        }
        this.in = in;
        this.vocabulary = vocabulary;
        this.depth = depth;
        amounts = new AmountParser<>(in, vocabulary);
    }

    Rule<B> whole() {
        List<Phrase<B>> parts = new ArrayList<>();
        if (in.size() > MAX_TOKENS) {
            in.notes.problems().add("This rule has more than " + MAX_TOKENS + " words and marks, which is the limit.");
            return Rule.none();
        }
        while (!in.peek(0).isEmpty()) {
            int start = in.position();
            try {
                if (!in.accept(";")) {
                    Phrase<B> part = part();
                    if (!in.peek(0).isEmpty()) {
                        in.expect(";");
                    }
                    parts.add(part);
                }
            } catch (Mistake mistake) {
                in.notes.problems().add(mistake.sentence());
                in.skipPart(start);
            }
        }
        return new Rule<>(parts);
    }

    private Rule<B> bracketed() {
        List<Phrase<B>> parts = new ArrayList<>();
        in.expect("(");
        do {
            parts.add(part());
        } while (in.accept(";") && !in.peek(0).equals(")"));
        in.expect(")");
        return new Rule<>(parts);
    }

    private Phrase<B> part() {
        if (in.accept("on")) {
            Phrase<B> moment = moment();
            Phrase<B> effect = effect();
            effect.moment = moment;
            return effect;
        }
        Phrase<B> phrase = phrase(vocabulary.words);
        Usage usage = phrase.word().usage();
        if (vocabulary.effectsNeedTrigger && usage.role() == Role.EFFECT) {
            throw new Mistake(Text.quoted(usage.id()) + " needs a moment here, as in \"on "
                    + vocabulary.moments.get(0).usage().id() + ": " + usage.id() + " …\".");
        }
        return phrase;
    }

    private Phrase<B> moment() {
        if (vocabulary.moments.isEmpty()) {
            throw new Mistake("In " + in.notes.mode + ", " + vocabulary.title() + " have no \"on\" triggers.");
        }
        Phrase<B> moment = new Phrase<>(Lookup.take(in, vocabulary.moments, Phrase.Side.USUAL, "a moment"));
        while (Lookup.find(in, 0, moment.word().usage().clauses()) != null) {
            addClause(moment, "");
        }
        in.expect(":");
        return moment;
    }

    private Phrase<B> effect() {
        List<Word> effects = new ArrayList<>();
        for (Word word : vocabulary.words) {
            if (word.usage().role() == Role.EFFECT) {
                effects.add(word);
            }
        }
        return phrase(effects);
    }

    private Phrase<B> phrase(List<Word> options) {
        Phrase.Side side = Lookup.side(in);
        Phrase<B> phrase = new Phrase<>(Lookup.take(in, options, side, "an effect"));
        phrase.side = side;
        Usage usage = phrase.word().usage();
        String name = usage.tunable(usage.id());
        readSlots(phrase, side == Phrase.Side.ME ? "self " + name : name);
        while (in.accept(",") || in.peek(0).equals("if")) {
            if (!in.peek(0).equals("if")) {
                addClause(phrase, name);
            } else if (phrase.condition != null) {
                throw new Mistake(Text.quoted(usage.id()) + " has two conditions. Join them with \"and\".");
            } else {
                readCondition(phrase);
                if (usage.role() == Role.EFFECT && in.accept("else")) {
                    phrase.otherwise = new RuleParser<>(in, vocabulary, depth + 1).effect();
                }
            }
        }
        return phrase;
    }

    private void addClause(Phrase<B> owner, String ownerName) {
        List<Word> options = owner.word().usage().clauses();
        if (Lookup.find(in, 0, options) == null && Lookup.find(in, 0, vocabulary.words) != null) {
            throw new Mistake(Text.quoted(in.peek(0)) + " cannot be added to "
                    + Text.quoted(owner.word().usage().id()) + " by a comma. Parts of a rule are joined by \";\".");
        }
        Phrase<B> clause = new Phrase<>(Lookup.take(in, options, Phrase.Side.USUAL, "a clause or \"if\""));
        Usage usage = clause.word().usage();
        if (!usage.isConditional() && owner.clause(clause.word()) != null) {
            throw new Mistake(Text.quoted(usage.id()) + " is given twice.");
        }
        readSlots(clause, usage.suffix().isEmpty() ? usage.tunable(usage.id()) : ownerName + usage.suffix());
        if (usage.isConditional() && in.peek(0).equals("if")) {
            readCondition(clause);
        }
        owner.clauses = new ArrayList<>(owner.clauses);
        owner.clauses.add(clause);
    }

    private void readCondition(Phrase<B> phrase) {
        if (!phrase.word().usage().isConditional()) {
            throw new Mistake(Text.quoted(phrase.word().usage().id()) + " takes no \"if\".");
        }
        in.expect("if");
        phrase.condition = amounts.condition();
    }

    private void readSlots(Phrase<B> phrase, String tunable) {
        Usage usage = phrase.word().usage();
        String name = tunable;
        boolean wordAhead = usage.isInfix();
        for (Slot slot : usage.slots()) {
            switch (slot.type()) {
                case AMOUNT, NUMBER -> phrase.amount = number(slot, usage.id(), Text.camelCase(name));
                case CHOICE -> {
                    phrase.choice = in.choice(usage.id(), slot.names());
                    name += " " + slot.names().get(phrase.choice);
                }
                case ID, IDS -> {
                    phrase.ids = new ArrayList<>();
                    do {
                        phrase.ids.add(in.id(slot.names().get(0)));
                    } while (slot.type() == Slot.Type.IDS && !in.endsAt(0));
                }
                case FLAG -> phrase.flag = in.accept(slot.names().get(0));
                case RULE -> phrase.inner = new RuleParser<>(in, vocabulary.nested, depth + 1).bracketed();
            }
            if (wordAhead) {
                in.expect(usage.id());
                wordAhead = false;
            }
        }
    }

    private Amount<B> number(Slot slot, String owner, String name) {
        if (slot.fallback() != null && in.endsAt(0)) {
            return Amount.of(slot.fallback());
        }
        return slot.type() == Slot.Type.NUMBER
                ? Amount.of(in.number(owner, name, slot.least(), slot.most()))
                : amounts.amount(slot, owner, name);
    }
}
