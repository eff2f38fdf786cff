package cardclash.forge.battle;

import static cardclash.forge.battle.Fight.DISCARD;
import static cardclash.forge.battle.Fight.DRAW;
import static cardclash.forge.battle.Fight.HAND;
import static cardclash.forge.battle.Fight.ROW;

import cardclash.forge.content.Card;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;
import java.util.List;

/** The order of a combat: its set-up, the start of a turn (S1 to S8) and End Turn (E1 to E9). */
public final class Turns {

    /** Only a pack that softens fatigue, or outheals it, gets past this round. The player then falls. */
    private static final int LAST_ROUND = 200;

    private Turns() {}

    public static void setUp(Fight fight, List<Enemy> enemies) {
        fight.encounter = enemies;
        for (int i = 0; i < enemies.size(); i++) {
            fight.foes.add(fight.newFoe(enemies.get(i)));
        }
        fight.target = fight.foes.get(0).key;
        List<Card> deck = fight.player.deck;
        int size = deck.size();
        boolean innate = false;
        for (int number = 0; number < size; number++) {
            Card card = deck.get(number);
            fight.cards[number] = card;
            innate |= card.has(Keyword.INNATE);
        }
        fight.piles.reset(DRAW, size);
        fight.nextSequence = Sequence.roll(fight, fight.rng);
        fight.banking = true;
        fight.refilling = true;
        fight.fire(ForgeMoment.START);
        fight.piles.shuffle(DRAW, fight.rng);
        for (int i = fight.size(DRAW) - 1;
                (innate || fight.piles.cards() > size) && i >= 0 && fight.size(HAND) < Fight.HAND_LIMIT;
                i--) {
            if (fight.has(fight.card(DRAW, i), Keyword.INNATE)) {
                fight.piles.move(DRAW, i, HAND);
            }
        }
        start(fight);
    }

    private static void start(Fight fight) {
        Turn turn = fight.turn;
        turn.discount = turn.nextDiscount;
        turn.nextDiscount = 0;
        Drawing.draw(fight, turn.nextDraws);
        turn.nextDraws = 0;
        boolean full = !fight.turn.bonus;

        turn.energy = Limits.figure((full ? fight.stat(Stat.MAX_ENERGY) : turn.energy) + fight.owedEnergy);
        fight.owedEnergy = 0;
        fight.refilling = false;
        if (full) {
            fight.fire(ForgeMoment.TURN);
            fight.fire(ForgeMoment.BEFORE_OVERLOAD);
            overload(fight);
            if (fight.round > Limits.TIRELESS_ROUNDS) {
                fight.loseHp(fight.round > LAST_ROUND ? fight.player.hp : Drawing.countReshuffle(fight));
            }
        }
        fight.sequence = fight.nextSequence.withStars(fight.stat(Stat.STAR_SLOTS), fight.rng);
        fight.nextSequence = Sequence.roll(fight, fight.rng);

        int draws = Math.max(0, fight.stat(Stat.HAND_SIZE) - fight.size(HAND)) + fight.banked;
        fight.banked = 0;
        fight.banking = false;
        Drawing.draw(fight, draws);
        if (full) {
            EnemyPhase.getReady(fight);
            EnemyPhase.hex(fight);
        }
        fight.emit(ForgeEvent.TURN, 0, ForgeEvent.PLAYER, fight.round);
    }

    private static void overload(Fight fight) {
        int threshold = fight.stat(Stat.THRESHOLD);
        if (fight.player.charge >= threshold) {
            fight.player.addStatic(-threshold);
            fight.emit(ForgeEvent.OVERLOAD, 0, ForgeEvent.PLAYER, threshold);
            Drawing.createGlitches(fight, DISCARD, 1);
        }
    }

    /** Leaves the fight without enemies if it is won, and the player without HP if it is lost. */
    public static void end(Fight fight) {
        fight.undos.clear();
        fight.banking = true;
        fight.refilling = true;

        fight.fire(ForgeMoment.END_TURN);
        Strikes.resolveAll(fight);
        EnemyPhase.settleDeaths(fight);
        if (fight.foes.isEmpty()) {
            return;
        }
        boolean bonusTurn = fight.turn.bonusEarned;
        if (!bonusTurn) {
            EnemyPhase.act(fight);
            if (fight.player.hp == 0) {
                return;
            }
            endRound(fight);
        }
        EnemyPhase.observe(fight);
        fight.fire(ForgeMoment.END);
        fight.round += bonusTurn ? 0 : 1;
        fight.turn = fight.turn.next();
        fight.turn.bonus = bonusTurn;
        clearHand(fight);
        clearRow(fight);
        fight.emit(ForgeEvent.TURN_OVER, 0, ForgeEvent.PLAYER, 0);
        start(fight);
    }

    private static void endRound(Fight fight) {
        for (int i = 0; i < fight.foes.size(); i++) {
            fight.foes.get(i).countDown();
        }
        // Only what the round leaves is reset, and not what its end brings.
        Turn turn = fight.turn;
        int lostShield = fight.stat(Stat.KEEP_SHIELD) > 0 ? 0 : Math.max(0, turn.shield - turn.keptShield);
        int decay = fight.stat(Stat.TEMPO_DECAY);
        int lostTempo = decay > 0 ? Math.min(turn.tempo, decay) : turn.tempo;
        turn.keptShield = 0;
        fight.fire(ForgeMoment.ROUND_END);
        turn.shield -= lostShield;
        turn.tempo = Math.max(0, turn.tempo - lostTempo);
    }

    private static void clearHand(Fight fight) {
        for (int i = 0; i < fight.size(HAND); ) {
            Card card = fight.card(HAND, i);
            if (fight.has(card, Keyword.ETHEREAL)) {
                Drawing.exhaust(fight, HAND, i);
            } else if (fight.has(card, Keyword.RETAIN)) {
                i++;
            } else {
                fight.piles.move(HAND, i, DISCARD);
            }
        }
    }

    private static void clearRow(Fight fight) {
        while (fight.size(ROW) > 0) {
            Card card = fight.card(ROW, 0);
            if (fight.has(card, Keyword.EXHAUST)) {
                Drawing.exhaust(fight, ROW, 0);
            } else {
                fight.piles.move(ROW, 0, Drawing.orDiscard(fight, fight.has(card, Keyword.SUSTAIN) ? HAND : DISCARD));
            }
        }
    }
}
