package cardclash.auto.content;

import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A card's rule as the battle runs it, or what a relic, charm or {@code next} adds to a card. */
public final class Script {
    /** Effects and powers, in the order written. */
    public final ArrayList<Step> steps = new ArrayList<>();

    /** Its {@code repeat}s, and clauses that stand alone and so change every hit of the card. */
    public final ArrayList<Clause> clauses;

    public final boolean attack;
    public final boolean hasPlay;

    /** Whether one of its steps grows. */
    public final boolean grows;

    /** What one upgrade adds to its first effect; 0 if it cannot be upgraded. */
    public final int upgradeStep;

    private int keywords;
    private Colour beside = Colour.GREY;
    private BattleMoment reflex = BattleMoment.HEAL;
    private String woundUp = "";

    Script(Rule<Scene> rule, UnaryOperator<String> cardNames) {
        clauses = new ArrayList<>(Clause.among(rule.parts()));
        boolean hits = false;
        boolean plays = false;
        boolean growing = false;
        for (Phrase<Scene> part : rule.parts()) {
            if (part.word() instanceof Keyword keyword) {
                mark(keyword, part);
            } else if (part.word().usage().role() == Role.EFFECT) {
                Step first = new Step(part, cardNames);
                steps.add(first);
                growing |= first.grows;
                for (Step step = first; step != null && first.trigger == null; step = step.otherwise) {
                    hits |= step.isHit();
                    plays |= step.effect == Effect.PLAY && !step.onFoe;
                }
            }
        }
        attack = hits;
        hasPlay = plays;
        grows = growing;
        upgradeStep = steps.isEmpty() ? 0 : steps.get(0).upgradeStep();
    }

    private void mark(Keyword keyword, Phrase<Scene> part) {
        keywords |= 1 << keyword.ordinal();
        switch (keyword) {
            case FOLLOWS, LEADS -> beside = Colour.ALL.get(part.choice());
            case REFLEX -> reflex = BattleMoment.REFLEXES.get(part.choice());
            case WIND_UP -> woundUp = part.ids().get(0);
            default -> {}
        }
    }

    public boolean has(Keyword keyword) {
        return (keywords >> keyword.ordinal() & 1) != 0;
    }

    /** Whether one of its effects has faded to nothing. */
    public boolean hasFadedAway(int fightsWon) {
        for (Step step : steps) {
            if (step.hasFadedAway(fightsWon)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasKeywords() {
        return keywords != 0;
    }

    /** Whether every hit of its card crits, whatever happens. */
    public boolean alwaysCrits() {
        boolean each = attack;
        for (Step step : steps) {
            each &= !step.isHit() || crits(step.clauses);
        }
        return each || crits(clauses);
    }

    private static boolean crits(List<Clause> clauses) {
        for (Clause clause : clauses) {
            if (clause.kind() == Clause.Kind.CRIT && clause.condition() == null) {
                return true;
            }
        }
        return false;
    }

    /** The colour that it follows or leads, if it does. */
    public Colour beside() {
        return beside;
    }

    /** What it waits for, if it has {@link Keyword#REFLEX}. */
    public BattleMoment reflex() {
        return reflex;
    }

    public boolean windsUpFor(Card card) {
        return woundUp.equals(card.id());
    }

    /** What a copy's upgrades and growth add to one of these steps. */
    public int level(Step step, int upgrades, int growth) {
        return (upgrades > 0 && step == steps.get(0) ? upgrades * upgradeStep : 0) + (step.grows ? growth : 0);
    }
}
