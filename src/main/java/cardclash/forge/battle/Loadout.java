package cardclash.forge.battle;

import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Traits;
import cardclash.forge.content.Zone;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The relics and zone of one combat, summed and indexed once so that the rules never search them. Immutable. */
final class Loadout {
    static final int ZONE = -1;

    /** {@code owner} is the relic's place in the player's list, or {@link #ZONE}. */
    record Armed(Effect trigger, int owner) {}

    private static final Armed[] NO_TRIGGERS = {};
    private static final Traits.Modifier[] NO_MODIFIERS = {};

    private static final Traits.Modifier[][] UNVARIED = new Traits.Modifier[Stat.ALL.size()][];

    static {
        Arrays.fill(UNVARIED, NO_MODIFIERS);
    }

    private static final int MOMENTS = ForgeMoment.ALL.size();

    final Armed[][] triggers = new Armed[MOMENTS][];

    /** Whether some change is for certain cards alone. */
    boolean picksCards;

    boolean changesCosts;
    /** False if no card can be silenced. */
    final boolean silent;

    /** By stat: its base and constant changes, and the changes that must be worked out each time. */
    private final int[] constants;

    private Traits.Modifier[][] varying = UNVARIED;

    Loadout(Content content, List<OwnedRelic> relics, @Nullable Zone zone) {
        constants = content.bases();
        Arrays.fill(triggers, NO_TRIGGERS);

        for (int i = 0; i < relics.size(); i++) {
            add(relics.get(i).relic().traits(relics.get(i).copies()), i);
        }
        if (zone != null) {
            add(zone.traits(), ZONE);
        }
        silent = varying[Stat.SILENCE.ordinal()].length > 0 || constant(Stat.SILENCE) > 0;
    }

    int constant(Stat stat) {
        return constants[stat.ordinal()];
    }

    /** A stat now, without the changes that are for some cards alone. */
    int value(Stat stat, Fight fight) {
        int place = stat.ordinal();
        return varying[place].length == 0 && constants[place] >= 0 && stat != Stat.THRESHOLD
                ? constants[place]
                : workedOut(stat, fight);
    }

    private int workedOut(Stat stat, Fight fight) {
        int total = constant(stat);
        for (Traits.Modifier modifier : varying[stat.ordinal()]) {
            total = modifier.forCards() ? total : plus(total, modifier, fight);
        }
        return stat.bounded(total);
    }

    /** Those changes alone, for a card that is about to be played. */
    int forCard(Stat stat, Card card, Fight fight) {
        int total = 0;
        for (Traits.Modifier modifier : varying[stat.ordinal()]) {
            if (modifier.forCards()
                    && (modifier.type() == null || modifier.type() == card.wave())
                    && (!modifier.firstOfType() || card.wave().countIn(fight.turn.types) == 0)
                    && (!modifier.firstCard() || fight.size(Fight.ROW) == 0)) {
                total = plus(total, modifier, fight);
            }
        }
        return total;
    }

    private static int plus(int total, Traits.Modifier modifier, Fight fight) {
        return modifier.condition() == null || modifier.condition().holds(fight)
                ? capped(total + modifier.change().value(fight))
                : total;
    }

    private static int capped(int total) {
        return Math.max(-Limits.MAX_FIGURE, Math.min(Limits.MAX_FIGURE, total));
    }

    private void add(Traits traits, int owner) {
        for (int i = 0; i < traits.modifiers().size(); i++) {
            Traits.Modifier modifier = traits.modifiers().get(i);
            int stat = modifier.stat().ordinal();
            if (modifier.isConstant()) {
                constants[stat] = capped(constants[stat] + modifier.change().plain());
            } else {
                varying = varying == UNVARIED ? UNVARIED.clone() : varying;
                picksCards |= modifier.forCards();
                changesCosts |= modifier.stat() == Stat.FREE || modifier.stat() == Stat.DISCOUNT;
                varying[stat] = appended(varying[stat], modifier);
            }
        }
        for (int i = 0; i < traits.triggers().size(); i++) {
            Effect trigger = traits.triggers().get(i);
            int moment = trigger.moment().ordinal();
            triggers[moment] = appended(triggers[moment], new Armed(trigger, owner));
        }
    }

    private static <T> T[] appended(T[] all, T last) {
        T[] more = Arrays.copyOf(all, all.length + 1);
        more[all.length] = last;
        return more;
    }
}
