package cardclash.auto.content;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One effect with its clauses, or a power that waits to have it. */
public final class Step {
    public final Effect effect;
    public final boolean onFoe;
    public final Amount<Scene> amount;

    /** For a status or "set". */
    public final Status status;

    /** For "create". */
    public final String cardId;

    final String cardName;
    public final Cast cast;

    /** For "next". */
    public final @Nullable Script gift;

    public final @Nullable Amount<Scene> times;
    public final List<Clause> clauses;
    /** Whether one of its clauses changes its hits. */
    public final boolean shaped;

    private final boolean plain;

    /** The percent of its amount that each fight won takes off. */
    final int fade;

    public final boolean grows;
    public final @Nullable Condition<Scene> condition;
    public final @Nullable Step otherwise;
    public final @Nullable Trigger trigger;

    Step(Phrase<Scene> phrase, UnaryOperator<String> cardNames) {
        effect = phrase.word() instanceof Effect written ? written : Effect.STATUS;
        status = phrase.word() instanceof Status given
                ? given
                : Status.ALL.get(effect == Effect.SET ? phrase.choice() : 0);
        onFoe = phrase.side() == Phrase.Side.USUAL ? aimsAtFoeByDefault() : phrase.side() == Phrase.Side.FOE;
        amount = phrase.amount();
        cardId = effect == Effect.CREATE ? phrase.ids().get(0) : "";
        cardName = effect == Effect.CREATE ? cardNames.apply(cardId) : "";
        cast = Cast.ALL.get(effect == Effect.CAST ? phrase.choice() : 0);
        gift = effect == Effect.NEXT ? new Script(phrase.inner(), cardNames) : null;
        Phrase<Scene> repeats = phrase.clause(Repeat.TIMES);
        times = repeats == null ? null : repeats.amount();
        Phrase<Scene> fades = phrase.clause(Fade.FADE);
        fade = fades == null ? 0 : fades.amount().plain();
        clauses = Clause.among(phrase.clauses());
        boolean growing = false;
        boolean shaping = false;
        for (Clause clause : clauses) {
            shaping |= clause.kind().shapesHits();
            growing |= clause.kind().grows();
        }
        grows = growing;
        shaped = shaping;
        plain = amount.isPlain();
        condition = phrase.condition();
        otherwise = phrase.otherwise() == null ? null : new Step(phrase.otherwise(), cardNames);
        trigger = Trigger.of(phrase);
    }

    private boolean aimsAtFoeByDefault() {
        return effect == Effect.DMG || effect == Effect.RANDOM_DEBUFF || (effect == Effect.STATUS && !status.isBuff());
    }

    public int value(Scene scene) {
        return plain ? amount.plain() : amount.value(scene);
    }

    /** What is left of an amount of this effect, rounded up. */
    public int faded(int full, int fightsWon) {
        return fade == 0 || full <= 0 ? full : (full * Math.max(0, 100 - fade * Math.max(0, fightsWon)) + 99) / 100;
    }

    public boolean hasFadedAway(int fightsWon) {
        return fade * fightsWon >= 100 && otherwise == null;
    }

    /** On a card or potion, its applications are hits. */
    public boolean isHit() {
        return effect == Effect.DMG && onFoe && trigger == null;
    }

    /** A power's sentences. */
    public RuleText text(int fightsWon) {
        return new Sentences(fightsWon, null).power(this);
    }

    /** What one upgrade adds to it as a card's first effect; 0 if it takes none. */
    int upgradeStep() {
        boolean scales =
                switch (effect) {
                    case DMG, HEAL, PLAY -> true;
                    case STATUS -> status != Status.EVADE && status != Status.STONE;
                    default -> false;
                };
        return scales && trigger == null && amount.isPlain() && onFoe == aimsAtFoeByDefault()
                ? Math.max(1, (amount.plain() + 1) / 2)
                : 0;
    }
}
