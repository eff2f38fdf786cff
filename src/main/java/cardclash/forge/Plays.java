package cardclash.forge;

import static cardclash.forge.Fight.HAND;
import static cardclash.forge.Fight.ROW;

import org.jspecify.annotations.Nullable;

/** Playing a card (P1 to P5), taking it back, and the relics' free actions. */
final class Plays {
    private static final int TYPES_FOR_MASTERY = 3;

    /** All that a play which is not final has changed. Its turn is never changed again, so copies share it. */
    record Undo(Turn turn, int charge, int handIndex, int queued) {}

    private Plays() {}

    static int cost(Fight fight, Card card) {
        Turn turn = fight.turn;
        int firstOfType = 1 - card.wave.countIn(turn.types);
        if (fight.stat(Stat.FIRST_PULSE_FREE) > 0 && card.wave == Wave.PULSE && firstOfType > 0) {
            return 0;
        }
        int off =
                turn.discount + card.wave.countIn(turn.chains) + firstOfType * fight.stat(Stat.FIRST_OF_TYPE_DISCOUNT);
        return Math.max(0, card.cost - off - (turn.bonus ? 1 : 0));
    }

    /** Why no energy would make the card playable now, as the end of a sentence about it; or null. */
    static @Nullable String obstacle(Fight fight, Card card) {
        if (card.has(Keyword.UNPLAYABLE)) {
            return " cannot be played.";
        }
        if (card.has(Keyword.REPEATS) && fight.turn.lastFace == null) {
            return " needs an earlier card this turn to repeat.";
        }
        return card.has(Keyword.BONUS_TURN) && fight.turn.bonus ? " cannot be played in a bonus turn." : null;
    }

    static boolean isPlayable(Fight fight, Card card) {
        return cost(fight, card) <= fight.turn.energy && obstacle(fight, card) == null;
    }

    static boolean fillsSlot(Fight fight, Card card) {
        return !fight.turn.broken
                && !fight.isSequenceComplete()
                && fight.sequence.accepts(fight.turn.filled, card.wave, fight.has(card, Keyword.WILDCARD));
    }

    static void play(Fight fight, int index, int mode) {
        Undo undo = new Undo(fight.turn, fight.player.charge, index, fight.queue.size());
        Turn turn = fight.turn.copy();
        fight.turn = turn;
        fight.sealed = false;

        Card card = fight.card(HAND, index);
        boolean firstOfType = (turn.types & card.wave.bit()) == 0;
        turn.energy -= cost(fight, card);
        int number = fight.piles.move(HAND, index, ROW);
        fight.player.cardPlays = Math.min(Player.MAX_POINTS, fight.player.cardPlays + 1);
        fight.emit(ForgeEvent.PLAY, number, ForgeEvent.PLAYER, 0);
        turn.chains = fight.has(card, Keyword.CHAIN) ? turn.chains | card.wave.bit() : turn.chains & ~card.wave.bit();
        countType(fight, card, firstOfType);
        advanceSequence(fight, card);

        int earlierPlays = fight.timesPlayed.get(number);
        fight.timesPlayed.set(number, earlierPlays + 1);
        if (turn.lastFace == null || !card.has(Keyword.REPEATS)) {
            turn.lastFace = card.modes.isEmpty() ? card : card.modes.get(mode);
            turn.lastGrowth = fight.keyword(card, Keyword.GROWING) * earlierPlays;
        }
        Card face = turn.lastFace;
        int bonus = card.wave == Wave.PULSE
                ? turn.boost
                : card.wave == Wave.SAW && firstOfType ? fight.stat(Stat.FIRST_SAW_BONUS) : 0;
        trigger(fight, number, face, bonus, fight.has(face, Keyword.ECHO));
        if (fight.size(ROW) == 1 && fight.stat(Stat.FIRST_CARD_TWICE) > 0) {
            trigger(fight, number, face, bonus, false);
        }

        if (fight.sealed) {
            fight.undos.clear();
        } else {
            fight.undos.add(undo);
        }
    }

    private static void countType(Fight fight, Card card, boolean firstOfType) {
        fight.addTempo(1);
        fight.turn.types |= card.wave.bit();
        if (!firstOfType) {
            fight.addStatic(1);
        } else if (Integer.bitCount(fight.turn.types) == TYPES_FOR_MASTERY) {
            fight.fire(Moment.THIRD_TYPE);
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
                fight.fire(Moment.SEQUENCE_DONE);
            }
        } else if (!turn.broken && !fight.isSequenceComplete()) {
            turn.broken = true;
            fight.emit(ForgeEvent.SEQUENCE_BROKEN, 0, ForgeEvent.PLAYER, 0);
        }
    }

    private static void trigger(Fight fight, int number, Card face, int bonus, boolean echo) {
        Turn turn = fight.turn;
        int damage = face.damage.source().late ? 0 : face.damage.value(fight, 0);
        int draws = face.draw.value(fight, 0);
        if (face.shield.exists()) {
            int shield = Shields.fromCard(fight, face.shield.value(fight, 0), echo);
            fight.gainShield(shield);
            if (face.has(Keyword.KEEPS_SHIELD)) {
                turn.keptShield += shield;
            }
        }
        fight.perform(face.effects);
        Drawing.stabilize(fight, fight.keyword(face, Keyword.STABILIZE));
        turn.bonusEarned |= face.has(Keyword.BONUS_TURN);
        int glitches = face.hits == Card.Hits.PER_GLITCH ? Drawing.exhaustGlitchesInHand(fight) : 0;
        Drawing.draw(fight, draws);
        if (Strikes.reachesEnemies(face)) {
            fight.queue.add(new Queued(number, face, damage, turn.lastGrowth, bonus, glitches, echo));
        }
    }

    /** Takes back the play at this place in the row, and all after it. */
    static void undo(Fight fight, int place) {
        while (fight.size(ROW) > place) {
            Undo undo = fight.undos.remove(fight.undos.size() - 1);
            int number = fight.piles.move(ROW, fight.size(ROW) - 1, HAND, undo.handIndex);
            fight.timesPlayed.set(number, fight.timesPlayed.get(number) - 1);
            fight.turn = undo.turn.copy();
            fight.player.charge = undo.charge;
            fight.player.cardPlays = Math.max(0, fight.player.cardPlays - 1);
            while (fight.queue.size() > undo.queued) {
                fight.queue.remove(fight.queue.size() - 1);
            }
        }
    }

    static void swapGlitch(Fight fight, int index) {
        fight.undos.clear();
        fight.turn.swaps++;
        fight.piles.move(HAND, index, Fight.DISCARD);
        Drawing.draw(fight, 1);
    }

    static void rewrite(Fight fight, int index, Card into) {
        fight.undos.clear();
        fight.rewrites++;
        Drawing.transform(fight, index, into);
    }
}
