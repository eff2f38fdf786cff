package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Refuses what the grammar allows but could never do what its text would say. */
final class RuleChecker {
    private final Consumer<String> problems;

    RuleChecker(Consumer<String> problems) {
        this.problems = problems;
    }

    /** {@code ofCard} is whether the rule is a card's own, and not a potion's or a charm's. */
    void script(Rule<Scene> rule, Script script, boolean ofCard) {
        parts(rule, ofCard);
        List<Word> seen = new ArrayList<>();
        for (Phrase<Scene> part : rule.parts()) {
            Word word = part.word();
            if (word instanceof Keyword keyword) {
                refuse(seen.contains(word), word, "is given twice");
                for (Word other : seen) {
                    refuse(keyword.excludes(other), word, "cannot go with " + name(other));
                }
                seen.add(word);
            }
            boolean shapesHits = word instanceof Clause.Kind kind && kind.shapesHits();
            refuse(ofCard && shapesHits && !script.attack, word, "changes hits, but this card has no \"dmg\"");
        }
        int growing = 0;
        for (Step step : script.steps) {
            growing += step.grows ? 1 : 0;
        }
        refuse(growing > 1, Clause.Kind.GROW, "fits only one effect of a card");
        refuse(script.has(Keyword.LEFT_OUT) && rule.parts().size() > 1, Keyword.LEFT_OUT, "must stand alone");
        refuse(
                script.has(Keyword.ENDLESS) && script.upgradeStep == 0,
                Keyword.ENDLESS,
                "needs a first effect that can be upgraded, such as \"dmg 4\"");
    }

    void traits(Rule<Scene> rule) {
        for (Phrase<Scene> part : rule.parts()) {
            if (part.word() instanceof Stat stat) {
                boolean once = stat == Stat.HITS || stat == Stat.HEALS;
                refuse(
                        rolls(part.condition()) || (!once && rolls(part.amount())),
                        stat,
                        "is read again and again, so it takes no range here");
            }
            phrase(part, momentOf(part), false);
        }
    }

    private void parts(Rule<Scene> rule, boolean ofCard) {
        for (Phrase<Scene> part : rule.parts()) {
            BattleMoment moment = momentOf(part);
            refuse(moment == BattleMoment.START, BattleMoment.START, "is over before any card is played");
            phrase(part, moment, ofCard);
        }
    }

    private @Nullable BattleMoment momentOf(Phrase<Scene> part) {
        Trigger trigger = Trigger.of(part);
        if (trigger == null) {
            return null;
        }
        refuse(trigger.moment() == BattleMoment.START && trigger.every() > 1, trigger.moment(), "comes only once");
        return trigger.moment();
    }

    private void phrase(Phrase<Scene> first, @Nullable BattleMoment moment, boolean ofCard) {
        boolean mayGrow = ofCard && moment == null;
        for (Phrase<Scene> phrase = first; phrase != null; phrase = phrase.otherwise()) {
            effect(phrase, moment, ofCard);
            values(phrase, moment);
            for (Phrase<Scene> clause : phrase.clauses()) {
                values(clause, moment);
                refuse(clause.word() == Fade.FADE && !phrase.amount().isPlain(), Fade.FADE, "needs a plain number");
                if (clause.word() instanceof Clause.Kind kind) {
                    refuse(
                            kind.shapesHits() && (moment != null || phrase.side() == Phrase.Side.ME),
                            kind,
                            "changes a hit, and damage from a trigger or to yourself is none");
                    refuse(
                            kind.grows() && !mayGrow,
                            kind,
                            "fits only a card's own effect, outside \"on\" and \"else\"");
                    refuse(kind == Clause.Kind.GROW_DOUBLE && !phrase.amount().isPlain(), kind, "needs a plain number");
                }
            }
            parts(phrase.inner(), false);
            mayGrow = false;
        }
    }

    private void effect(Phrase<Scene> phrase, @Nullable BattleMoment moment, boolean ofCard) {
        Word word = phrase.word();
        boolean onFoe = phrase.side() == Phrase.Side.FOE;
        boolean inTurn = moment != null && moment.isEvent();
        refuse(
                word == Effect.END && !inTurn && (onFoe || (moment != null && moment != BattleMoment.TURN)),
                word,
                "would come outside the turn that it ends");
        refuse(word == Effect.PLAY && !onFoe && moment == BattleMoment.END, word, "comes too late at a turn's end");
        refuse(
                word == Effect.CAST && phrase.choice() == Cast.NAMESAKES.ordinal() && !ofCard,
                word,
                "finds namesakes only in a card's own rule");
    }

    private void values(Phrase<Scene> phrase, @Nullable BattleMoment moment) {
        List<Word> read = new ArrayList<>();
        for (Amount.Term<Scene> term : phrase.amount().terms()) {
            if (term.value() != null) {
                read.add(term.value());
            }
        }
        if (phrase.condition() != null) {
            phrase.condition().addWords(read);
        }
        for (Word word : read) {
            refuse(
                    !isKnown(word, moment),
                    word,
                    moment == null ? "is known only after \"on hurt\"" : "is not known at the moment " + name(moment));
        }
    }

    private static boolean isKnown(Word word, @Nullable BattleMoment moment) {
        boolean hit = moment == null || moment == BattleMoment.HIT || moment == BattleMoment.CRIT;
        boolean hurt = moment == BattleMoment.HURT || moment == BattleMoment.FOE_HURT;
        if (word == Reading.DEALT || word == Reading.LOST) {
            return hurt || (hit && word == Reading.DEALT);
        }
        if (word == Reading.FAMILY || word == Reading.FIRE_CARD) {
            return hit || moment == BattleMoment.CARD;
        }
        if (word == Reading.HITS || word == Situation.POWERFUL) {
            return hit;
        }
        return word != Reading.MISSES || moment == null;
    }

    private static boolean rolls(@Nullable Condition<Scene> condition) {
        return condition instanceof Condition.Joined<Scene> joined
                ? rolls(joined.left()) || rolls(joined.right())
                : condition instanceof Condition.Comparison<Scene> sides
                        && (rolls(sides.left()) || rolls(sides.right()));
    }

    private static boolean rolls(Amount<Scene> amount) {
        for (Amount.Term<Scene> term : amount.terms()) {
            if (term.form() == Amount.Form.RANGE) {
                return true;
            }
        }
        return false;
    }

    private void refuse(boolean wrong, Word word, String reason) {
        if (wrong) {
            problems.accept(name(word) + " " + reason + ".");
        }
    }

    private static String name(Word word) {
        return Text.quoted(word.usage().id());
    }
}
