package cardclash.forge.battle;

import static cardclash.forge.battle.Fight.HAND;
import static cardclash.forge.battle.Fight.ROW;

import cardclash.forge.content.Card;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Wave;
import org.jspecify.annotations.Nullable;

/** Playing a card (P1 to P5), taking it back, and the relics' free actions. */
public final class Plays {
    private static final int TYPES_FOR_MASTERY = 3;

    /** All that a play which is not final has changed. Its turn is never changed again, so copies share it. */
    public record Undo(Turn turn, int charge, int handIndex, int queued) {}

    private Plays() {}

    public static int cost(Fight fight, Card card) {
        Turn turn = fight.turn;
        int off = turn.discount + card.wave().countIn(turn.chains) + (turn.bonus ? 1 : 0);
        if (fight.loadout.changesCosts) {
            off += fight.loadout.forCard(Stat.FREE, card, fight) > 0
                    ? Limits.MAX_POINTS
                    : fight.loadout.forCard(Stat.DISCOUNT, card, fight);
        }
        return Math.max(0, card.cost() - off);
    }

    /** Why no energy would make the card playable now, as the end of a sentence about it; or null. */
    public static @Nullable String obstacle(Fight fight, Card card) {
        if (card.has(Keyword.UNPLAYABLE)) {
            return " cannot be played.";
        }
        if (card.has(Keyword.REPEATS) && fight.turn.lastFace == null) {
            return " needs an earlier card this turn to repeat.";
        }
        return card.has(Keyword.BONUS_TURN) && fight.turn.bonus ? " cannot be played in a bonus turn." : null;
    }

    public static boolean isPlayable(Fight fight, Card card) {
        return cost(fight, card) <= fight.turn.energy && (!card.isRestricted() || obstacle(fight, card) == null);
    }

    static boolean fillsSlot(Fight fight, Card card) {
        return !fight.turn.broken
                && !fight.isSequenceComplete()
                && fight.sequence.accepts(fight.turn.filled, card.wave(), fight.has(card, Keyword.WILDCARD));
    }

    public static void play(Fight fight, int index, int mode) {
        Undo undo = new Undo(fight.turn, fight.player.charge, index, fight.queue.size());
        Turn turn = fight.turn.copy();
        fight.turn = turn;
        fight.sealed = false;

        Card card = fight.card(HAND, index);
        boolean firstOfType = (turn.types & card.wave().bit()) == 0;
        Loadout loadout = fight.loadout;
        int ownBonus = loadout.picksCards ? loadout.forCard(Stat.HIT_BONUS, card, fight) : 0;
        boolean twice = loadout.picksCards && loadout.forCard(Stat.TWICE, card, fight) > 0;
        turn.energy -= cost(fight, card);
        turn.bonusEarned |= card.has(Keyword.BONUS_TURN);
        int number = fight.piles.move(HAND, index, ROW);
        fight.player.cardPlays = Math.min(Limits.MAX_POINTS, fight.player.cardPlays + 1);
        fight.emit(ForgeEvent.PLAY, number, ForgeEvent.PLAYER, 0);
        turn.chains = fight.has(card, Keyword.CHAIN)
                ? turn.chains | card.wave().bit()
                : turn.chains & ~card.wave().bit();
        countType(fight, card, firstOfType);
        advanceSequence(fight, card);

        int earlierPlays = fight.timesPlayed[number]++;
        if (turn.lastFace == null || !card.has(Keyword.REPEATS)) {
            turn.lastFace = card.modeCount() == 0 ? card : card.modes().get(mode);
            turn.lastGrowth = Limits.figure(fight.keyword(turn.lastFace, Keyword.GROWING) * earlierPlays);
        }
        Card face = turn.lastFace;
        int bonus = ownBonus + (card.wave() == Wave.PULSE ? turn.boost : 0);
        trigger(fight, number, face, bonus, fight.has(face, Keyword.ECHO));
        if (twice) {
            trigger(fight, number, face, bonus, false);
        }
        if (fight.has(face, Keyword.ECHO)) {
            fight.fire(ForgeMoment.ECHO_PLAYED);
        }

        if (fight.sealed) {
            fight.undos.clear();
        } else {
            fight.undos.add(undo);
        }
    }

    private static void countType(Fight fight, Card card, boolean firstOfType) {
        fight.addTempo(1);
        fight.turn.types |= card.wave().bit();
        if (!firstOfType) {
            fight.addStatic(1);
        } else if (Integer.bitCount(fight.turn.types) == TYPES_FOR_MASTERY) {
            fight.fire(ForgeMoment.THIRD_TYPE);
        }
    }

    private static void advanceSequence(Fight fight, Card card) {
        Turn turn = fight.turn;
        if (fillsSlot(fight, card)) {
            turn.filled++;
            if (card.has(Keyword.FILLS_TWO) && !fight.isSequenceComplete() && !fight.sequence.isLocked(turn.filled)) {
                turn.filled++;
            }
            fight.emit(
                    fight.isSequenceComplete() ? ForgeEvent.SEQUENCE_DONE : ForgeEvent.SLOT_FILLED,
                    0,
                    ForgeEvent.PLAYER,
                    turn.filled);
            if (fight.isSequenceComplete()) {
                fight.fire(ForgeMoment.SEQUENCE);
            }
        } else if (!turn.broken && !fight.isSequenceComplete()) {
            turn.broken = true;
            fight.emit(ForgeEvent.SEQUENCE_BROKEN, 0, ForgeEvent.PLAYER, 0);
        }
    }

    /** Does a face's effects in order. Each attack is queued with the statuses that follow it. */
    private static void trigger(Fight fight, int number, Card face, int bonus, boolean echo) {
        int growth = fight.turn.lastGrowth;
        int parts = 0;
        int damage = 0;
        int hits = 0;
        for (int i = 0; i < face.effectCount(); i++) {
            Effect effect = face.effect(i).chosen(fight);
            if (effect == null) {
                continue;
            }
            if (effect.word == ForgeVerb.DMG) {
                if (parts != 0) {
                    fight.queue.add(new Queued(number, face, parts, damage, growth, bonus, hits, echo));
                }
                parts = 0;
                damage = effect.late ? 0 : effect.value(fight);
                hits = effect.spent != null && effect.repeated ? effect.times(fight) : 0;
                PlayerEffects.spend(fight, effect);
            }
            if (effect.strikeBit() != 0) {
                parts |= effect.strikeBit();
            } else {
                PlayerEffects.play(fight, face, effect, echo);
            }
        }
        if (parts != 0) {
            fight.queue.add(new Queued(number, face, parts, damage, growth, bonus, hits, echo));
        }
    }

    /** Takes back the play at this place in the row, and all after it. */
    public static void undo(Fight fight, int place) {
        while (fight.size(ROW) > place) {
            Undo undo = fight.undos.remove(fight.undos.size() - 1);
            int number = fight.piles.move(ROW, fight.size(ROW) - 1, HAND, undo.handIndex);
            fight.timesPlayed[number]--;
            fight.turn = undo.turn.copy();
            fight.player.charge = undo.charge;
            fight.player.cardPlays = Math.max(0, fight.player.cardPlays - 1);
            while (fight.queue.size() > undo.queued) {
                fight.queue.remove(fight.queue.size() - 1);
            }
        }
    }

    public static void swapGlitch(Fight fight, int index) {
        fight.undos.clear();
        fight.turn.swaps++;
        fight.piles.move(HAND, index, Fight.DISCARD);
        Drawing.draw(fight, 1);
    }

    public static void rewrite(Fight fight, int index, Card into) {
        fight.undos.clear();
        fight.rewrites++;
        Drawing.transform(fight, index, into);
    }
}
