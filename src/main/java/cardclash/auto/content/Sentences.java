package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one whole rule as sentences. */
final class Sentences {
    private final List<String> sentences = new ArrayList<>();
    private final RuleWording words;

    Sentences(int fightsWon, @Nullable Scene live) {
        this(new RuleWording(fightsWon, live, false));
    }

    private Sentences(RuleWording words) {
        this.words = words;
    }

    RuleText card(Printing card) {
        boolean hits = card.script().attack;
        for (Script gift : card.gained()) {
            hits |= gift.attack;
        }
        addScript(card.script(), card, true);
        for (Script gift : card.gained()) {
            addScript(gift, null, hits);
        }
        addKeywords(card.script(), card.trashes());
        return sentences.isEmpty() ? new RuleText("Does nothing.") : text();
    }

    RuleText traits(Traits traits) {
        for (Step power : traits.powers) {
            if (words.hasFadedAway(power)) {
                add(traits.powers.size() > 1 ? "the rest has [faded|fade] away" : "this has [faded|fade] away");
            } else if (!isIdle(power)) {
                addStep(power, 0, 0);
            }
        }
        for (Traits.Grant grant : traits.grants) {
            add(grant.reach().text.replace("@", RuleText.escaped(grant.cardName())) + " " + quoted(grant.script()));
        }
        for (Traits.Modifier modifier : traits.modifiers) {
            add(words.modifier(modifier));
        }
        return text();
    }

    /** Whether it gives an amount that depends on the fight, and in this one is 0. */
    private boolean isIdle(Step power) {
        Amount<Scene> now = words.amountOf(power, 0);
        return now.isPlain()
                && now.plain() == 0
                && !power.amount.isPlain()
                && power.otherwise == null
                && power.effect != Effect.SET
                && power.effect != Effect.SET_HP;
    }

    RuleText power(Step power) {
        addStep(power, 0, 0);
        return text();
    }

    RuleText charm(Script script) {
        List<String> changes = new ArrayList<>();
        for (Keyword keyword : Keyword.OF_CHARMS) {
            if (keyword == Keyword.DUPLICATE && script.has(keyword)) {
                add(keyword.text);
            } else if (keyword != Keyword.TRASH && script.has(keyword)) {
                changes.add(keyword.text);
            }
        }
        boolean trash = script.has(Keyword.TRASH);
        Clause only = script.steps.isEmpty() && script.clauses.size() == 1 && !trash ? script.clauses.get(0) : null;
        if (only != null && only.kind() == Clause.Kind.CRIT && only.condition() == null) {
            changes.add("[crits|crit] with every hit");
        } else if (!script.steps.isEmpty() || !script.clauses.isEmpty()) {
            changes.add("gains " + quoted(script));
        } else if (trash) {
            changes.add("gains " + Keyword.TRASH.text);
        }
        if (!changes.isEmpty()) {
            add("the card " + String.join(", and ", changes));
        }
        return text();
    }

    private RuleText text() {
        return new RuleText(String.join(" ", sentences));
    }

    /** What a card gains, in quotation marks. */
    private String quoted(Script script) {
        Sentences inner = new Sentences(words.inTrigger(false));
        inner.addScript(script, null, true);
        inner.addKeywords(script, script.has(Keyword.TRASH));
        return "\"" + inner.text().marked() + "\"";
    }

    /** A card that never hits has no use for clauses that change hits. */
    private void addScript(Script script, @Nullable Printing own, boolean hits) {
        int i = 0;
        while (i < script.steps.size()) {
            Step step = script.steps.get(i++);
            if (i < script.steps.size() && pairs(step) && pairs(script.steps.get(i))) {
                add(paired(step, own) + " and " + paired(script.steps.get(i++), own));
            } else {
                addStep(step, level(step, own), own != null && step.grows ? own.extraTimes() : 0);
            }
        }
        for (Clause clause : script.clauses) {
            if (hits || !clause.kind().shapesHits()) {
                addIf(clause.condition(), "", words.clause(clause, null, false), "");
            }
        }
    }

    private static int level(Step step, @Nullable Printing own) {
        return own == null ? 0 : own.script().level(step, own.upgrades(), own.growth());
    }

    private static boolean pairs(Step step) {
        return (step.effect == Effect.HEAL || (step.effect == Effect.STATUS && !RuleWording.isSpeltOut(step.status)))
                // "Enemy gains" has a subject of its own, which the next effect would seem to share.
                && !(step.onFoe && (step.effect == Effect.HEAL || step.status.isBuff() || step.amount.plain() < 0))
                && step.amount.isPlain()
                && step.trigger == null
                && step.times == null
                && step.fade == 0
                && step.clauses.isEmpty()
                && step.condition == null;
    }

    private String paired(Step step, @Nullable Printing own) {
        return step.effect == Effect.HEAL && !step.onFoe
                ? "heal " + (step.amount.plain() + level(step, own))
                : words.effect(step, level(step, own), 0, "");
    }

    private void addStep(Step step, int level, int extraTimes) {
        if (step.trigger == null) {
            addEffect("", step, "", level, extraTimes);
        } else {
            Sentences power = new Sentences(words.inTrigger(true));
            power.addPower(step.trigger, step);
            sentences.addAll(power.sentences);
        }
    }

    private void addEffect(String before, Step step, String after, int level, int extraTimes) {
        String gift = step.gift == null ? "" : quoted(step.gift);
        addIf(step.condition, before, words.effect(step, level, extraTimes, gift), after);
        for (Clause clause : step.clauses) {
            addIf(clause.condition(), "", words.clause(clause, step, step.times != null || extraTimes > 0), "");
        }
        if (step.fade > 0) {
            add("[Fade] " + step.fade + "%");
        }
        if (step.otherwise != null) {
            addEffect("Otherwise, ", step.otherwise, "", 0, 0);
        }
    }

    private void addPower(Trigger trigger, Step step) {
        BattleMoment moment = trigger.moment();
        String when = moment.text() + ", ";
        String after = trigger.once() && trigger.every() > 1 ? " (only once)" : "";
        after += trigger.eachTurn() ? " (once per turn)" : "";
        if (trigger.every() > 1 && moment.isEvent()) {
            when = "";
            after = " for every " + trigger.every()
                    + (moment == BattleMoment.CARD ? " cards you play" : " times " + moment.words) + after;
        } else if (trigger.every() > 1) {
            when = (moment == BattleMoment.END ? "At the end of every " : "Every ") + trigger.every() + " turns, ";
        } else if (trigger.once() && moment != BattleMoment.START) {
            when = moment.isEvent()
                    ? "The next time " + moment.words + ", "
                    : moment == BattleMoment.TURN ? "Next turn, " : "When your turn next ends, ";
        }
        addEffect(when, step, after, 0, 0);
    }

    private void addKeywords(Script script, boolean trashes) {
        for (Keyword keyword : Keyword.OF_CARDS) {
            if (keyword == Keyword.TRASH ? trashes : script.has(keyword)) {
                add(keyword.text.replace(
                        "@",
                        keyword == Keyword.REFLEX
                                ? script.reflex().id()
                                : script.beside().id()));
            }
        }
    }

    private void addIf(@Nullable Condition<Scene> condition, String before, String phrase, String after) {
        String heading = condition == null || !before.isEmpty() ? "" : words.heading(condition);
        if (!heading.isEmpty()) {
            add(heading + ": " + capitalised(phrase) + after);
        } else {
            add(before + phrase + after + (condition == null ? "" : " if " + words.condition(condition)));
        }
    }

    /** Adds a sentence, giving it its capital, and its full stop if it lacks an end. */
    private void add(String sentence) {
        sentences.add(capitalised(sentence) + (sentence.endsWith("…") || sentence.endsWith(".\"") ? "" : "."));
    }

    private static String capitalised(String marked) {
        return marked.startsWith("[") ? "[" + Text.capitalised(marked.substring(1)) : Text.capitalised(marked);
    }
}
