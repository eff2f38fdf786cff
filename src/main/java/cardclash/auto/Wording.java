package cardclash.auto;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes rules as sentences. The text is plain; {@link Glossary} finds the keywords in it. */
final class Wording {
    private final Phrases words;
    private final StringBuilder text = new StringBuilder();

    private Wording(Phrases words) {
        this.words = words;
    }

    static String amount(Sum sum, int level, String noun) {
        return Phrases.GENERAL.amount(Phrases.GENERAL.folded(sum, level), noun);
    }

    static String condition(Check check) {
        return Phrases.GENERAL.condition(check);
    }

    static String step(Step step, int level) {
        Wording wording = new Wording(Phrases.GENERAL);
        wording.addStep("", step, "", level, 0);
        return wording.text.toString();
    }

    static String power(Power power, int fightsWon) {
        Wording wording = new Wording(new Phrases(fightsWon, null, true));
        wording.addPower(power);
        return wording.text.toString();
    }

    static String traits(Traits traits, int fightsWon) {
        Wording wording = new Wording(new Phrases(fightsWon, null, false));
        for (Power power : traits.powers) {
            wording.add(power(power, fightsWon));
        }
        for (Traits.Grant grant : traits.grants) {
            wording.add(TraitWording.grant(wording.words, grant));
        }
        for (Traits.Modifier modifier : traits.modifiers) {
            wording.add(TraitWording.modifier(wording.words, modifier));
        }
        return wording.text.toString();
    }

    /** With {@code live}, whose current act is the card's, values are followed by their results. */
    static String card(BattleCard card, int fightsWon, @Nullable Battle live) {
        Wording wording = new Wording(new Phrases(fightsWon, live, false));
        Script script = card.card.script;
        wording.addScript(script, card, true);
        for (Gift gift : card.gifts) {
            wording.addScript(gift.script(), null, script.attack || gift.script().attack);
        }
        wording.addFlags(script, card.trashes);
        return wording.text.length() > 0
                ? wording.text.toString()
                : card.card.rule.isEmpty() ? "Winding up…" : "Does nothing.";
    }

    /** What a card gains, in quotation marks. */
    static String quoted(Phrases words, Script script) {
        Wording wording = new Wording(words);
        wording.addScript(script, null, true);
        wording.addFlags(script, script.trash);
        return "\"" + wording.text + "\"";
    }

    /** A card that never hits has no use for clauses that change hits. */
    private void addScript(Script script, @Nullable BattleCard own, boolean hits) {
        int i = 0;
        while (i < script.parts.size()) {
            Script.Part part = script.parts.get(i++);
            Step step = part.step();
            Step next = i < script.parts.size() ? script.parts.get(i).step() : null;
            if (step == null) {
                Wording power = new Wording(words.inTrigger());
                power.addPower(Objects.requireNonNull(part.power()));
                add(power.text.toString());
            } else if (next != null && pairs(step) && pairs(next)) {
                add(paired(step, own) + " and " + paired(next, own));
                i++;
            } else {
                addStep(
                        "",
                        step,
                        "",
                        own == null ? 0 : own.level(step),
                        own != null && step.grows ? own.extraTimes : 0);
            }
        }
        for (Clause clause : script.clauses) {
            if (hits || clause.kind() == Clause.Kind.REPEAT) {
                addIf(clause.condition(), "", clause(clause, "damage", false), "");
            }
        }
    }

    private static boolean pairs(Step step) {
        return (step.verb == Step.Verb.HEAL || (step.verb == Step.Verb.STATUS && !StepWording.isSpeltOut(step.status)))
                && step.amount.isPlain()
                && step.times == null
                && step.clauses.isEmpty()
                && step.condition == null;
    }

    private String paired(Step step, @Nullable BattleCard own) {
        int level = own == null ? 0 : own.level(step);
        return step.verb == Step.Verb.HEAL && !step.onFoe
                ? "heal " + (step.amount.plain() + level)
                : StepWording.phrase(words, step, level, 0);
    }

    private void addStep(String before, Step step, String after, int level, int extraTimes) {
        addIf(step.condition, before, StepWording.phrase(words, step, level, extraTimes), after);
        String noun =
                switch (step.verb) {
                    case DMG -> "damage";
                    case HEAL -> "HP";
                    case STATUS -> Phrases.name(step.status);
                    case PLAY, TRASH, CREATE -> "card";
                    default -> "stack";
                };
        for (Clause clause : step.clauses) {
            addIf(clause.condition(), "", clause(clause, noun, step.times != null || extraTimes > 0), "");
        }
        if (step.otherwise != null) {
            addStep("Otherwise, ", step.otherwise, "", 0, 0);
        }
    }

    private String clause(Clause clause, String noun, boolean manyHits) {
        Sum amount = words.folded(clause.amount(), 0);
        int plain = amount.isPlain() ? amount.plain() : -1;
        String grow = clause.forever() ? "Grow permanently: " : "Grow: ";
        boolean countable = noun.equals("card") || noun.equals("stack");
        return switch (clause.kind()) {
            case ADD -> {
                int strengths = StepWording.multipleOf(amount, Status.STRENGTH, false);
                yield strengths > 0
                        ? "this card is affected by strength " + (strengths == 1 ? "twice" : "three times")
                        : (manyHits ? "each hit deals " : "deals ") + words.amount(amount, "extra damage");
            }
            case MUL ->
                plain == 2
                        ? "deals double damage"
                        : plain == 3 ? "deals triple damage" : "damage is multiplied by " + words.sum(amount);
            case CRIT -> "crits";
            case STEAL -> plain == 100 ? "lifesteal" : plain + "% lifesteal";
            case MISS -> "misses";
            case REPEAT ->
                plain == 1
                        ? "repeat"
                        : "repeat "
                                + (Phrases.bare(amount) != null
                                        ? "for each of " + words.sum(amount)
                                        : words.times(amount));
            case GROW ->
                grow
                        + (Phrases.isFigure(amount) ? "+" : "")
                        + (countable ? words.counted(amount, noun) : words.amount(amount, noun));
            case GROW_DOUBLE -> grow + "double " + noun + (countable ? "s" : "");
            case GROW_TIMES -> grow + (Phrases.isFigure(amount) ? "+" : "") + words.counted(amount, "time");
        };
    }

    private void addPower(Power power) {
        Moment moment = power.moment();
        String when = moment.text();
        boolean whenever = moment.ordinal() >= Moment.CARD.ordinal();
        String event = when.substring(when.indexOf(' ') + 1);
        String after = power.eachTurn() ? " (once per turn)" : "";
        if (power.once() && moment != Moment.START) {
            when = whenever
                    ? "The next time " + event
                    : moment == Moment.TURN ? "Next turn" : "When your turn next ends";
        } else if (power.every() > 1 && whenever) {
            addStep(
                    "",
                    power.step(),
                    " for every " + power.every() + (moment == Moment.CARD ? " cards you play" : " times " + event)
                            + after,
                    0,
                    0);
            return;
        } else if (power.every() > 1) {
            when = (moment == Moment.END ? "At the end of every " : "Every ") + power.every() + " turns";
        }
        addStep(when + ", ", power.step(), after, 0, 0);
    }

    private void addFlags(Script script, boolean trashes) {
        if (script.follows != null) {
            add("drawn after a " + script.follows.id() + " card");
        }
        if (script.leads != null) {
            add("drawn before a " + script.leads.id() + " card");
        }
        if (script.reflex != null) {
            add("plays itself once per turn when"
                    + script.reflex.text().substring(script.reflex.text().indexOf(' ')));
        }
        add(script.once ? "once per turn" : "");
        add(script.endless ? "upgrades without limit" : "");
        add(trashes ? "Trash" : "");
    }

    private void addIf(@Nullable Check check, String before, String phrase, String after) {
        String keyword = check == null || !before.isEmpty() ? "" : words.keyword(check);
        if (!keyword.isEmpty()) {
            add(keyword + ": " + capitalised(phrase) + after);
        } else {
            add(before + phrase + after + (check == null ? "" : " if " + words.condition(check)));
        }
    }

    /** Adds a sentence, giving it its capital and its full stop if it lacks them. */
    private void add(String sentence) {
        if (!sentence.isEmpty()) {
            text.append(text.length() == 0 ? "" : " ")
                    .append(capitalised(sentence))
                    .append(sentence.endsWith(".") || sentence.endsWith(".\"") ? "" : ".");
        }
    }

    private static String capitalised(String phrase) {
        char first = phrase.charAt(0);
        return first >= 'a' && first <= 'z' ? (char) (first - 'a' + 'A') + phrase.substring(1) : phrase;
    }
}
