package cardclash.auto.battle;

import cardclash.auto.content.Source;
import org.jspecify.annotations.Nullable;

/** What is being carried out: a card's play, a potion, a trigger, or the rules' own upkeep. */
final class Act {
    final Fighter caster;
    /** The card, in a play alone. */
    final @Nullable BattleCard card;
    /** A triggered effect deals plain damage and fires no triggers. */
    final boolean triggered;
    /** Whose effect is running. */
    Source source;
    /** What the card has gained for this play. */
    Gift[] gifts = Gift.NONE;

    /** The card that values ask about: its own, or the one whose play fired the trigger. */
    @Nullable
    BattleCard subject;

    boolean cast;
    int pass;
    int passes = 1;
    int dealt;
    int hits;
    int misses;

    Act(Fighter caster, Source source, @Nullable BattleCard card, boolean triggered) {
        this.caster = caster;
        this.source = source;
        this.card = card;
        subject = card;
        this.triggered = triggered;
    }
}
