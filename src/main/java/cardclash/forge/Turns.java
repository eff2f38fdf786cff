package cardclash.forge;

import static cardclash.forge.Fight.DISCARD;
import static cardclash.forge.Fight.DRAW;
import static cardclash.forge.Fight.HAND;
import static cardclash.forge.Fight.ROW;

import java.util.List;

/** The order of a combat: its set-up, the start of a turn (S1 to S8) and End Turn (E1 to E9). */
final class Turns {
    private static final List<Keyword> TIMED = List.of(Keyword.VULNERABLE, Keyword.WEAK, Keyword.MARKED);

    /** Without a limit, a fight in which no card is drawn and no damage gets through would never end. */
    static final int TIRELESS_ROUNDS = 100;

    private Turns() {}

    static void setUp(Fight fight, List<Enemy> enemies) {
        fight.encounter = enemies;
        for (Enemy enemy : enemies) {
            fight.foes.add(fight.newFoe(enemy));
        }
        fight.target = fight.foes.get(0).key;
        for (Card card : fight.player.deck) {
            fight.addCard(card, DRAW);
        }
        fight.nextSequence = Sequence.roll(fight.rng, fight.floor);
        fight.fire(Moment.SET_UP);
        fight.piles.shuffle(DRAW, fight.rng);
        for (int i = fight.size(DRAW) - 1; i >= 0 && fight.size(HAND) < Fight.HAND_LIMIT; i--) {
            if (fight.has(fight.card(DRAW, i), Keyword.INNATE)) {
                fight.piles.move(DRAW, i, HAND);
            }
        }
        start(fight);
    }

    private static void start(Fight fight) {
        boolean full = !fight.turn.bonus;
        boolean opening = full && fight.round == 1;
        if (full) {
            fight.turn.energy = fight.stat(Stat.ENERGY) + (opening ? fight.stat(Stat.OPENING_ENERGY) : 0);
            fight.fire(Moment.TURN_START);
            fight.fire(Moment.BEFORE_OVERLOAD);
            overload(fight);
            if (fight.round > TIRELESS_ROUNDS) {
                fight.loseHp(Drawing.countReshuffle(fight));
            }
        }
        fight.sequence = fight.nextSequence.withStars(fight.stat(Stat.STAR_SLOTS), fight.rng);
        fight.nextSequence = Sequence.roll(fight.rng, fight.floor);
        int handSize = fight.stat(Stat.HAND_SIZE) + (opening ? fight.stat(Stat.OPENING_HAND) : 0);
        int draws = Math.max(0, handSize - fight.size(HAND)) + fight.banked;
        fight.banked = 0;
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

    /** Leaves the fight without enemies if it is won. */
    static void end(Fight fight) {
        fight.undos.clear();
        fight.banking = true;
        Strikes.resolveAll(fight);
        EnemyPhase.settleDeaths(fight);
        if (fight.foes.isEmpty()) {
            return;
        }
        boolean bonusTurn = fight.turn.bonusEarned;
        if (!bonusTurn) {
            EnemyPhase.act(fight);
            endRound(fight);
        }
        EnemyPhase.observe(fight);
        fight.turn = fight.turn.next();
        fight.turn.bonus = bonusTurn;
        fight.fire(Moment.TURN_END);
        clearHand(fight);
        clearRow(fight);
        fight.banking = false;
        fight.emit(ForgeEvent.TURN_OVER, 0, ForgeEvent.PLAYER, 0);
        start(fight);
    }

    private static void endRound(Fight fight) {
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            for (int j = 0; j < TIMED.size(); j++) {
                foe.setStatus(TIMED.get(j), Math.max(0, foe.status(TIMED.get(j)) - 1));
            }
        }
        fight.fire(Moment.ROUND_END);
        Turn turn = fight.turn;
        if (fight.stat(Stat.KEEP_SHIELD) == 0) {
            turn.shield = Math.min(turn.shield, turn.keptShield);
        }
        turn.keptShield = 0;
        int decay = fight.stat(Stat.TEMPO_DECAY);
        turn.tempo = decay > 0 ? Math.max(0, turn.tempo - decay) : 0;
        fight.round++;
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
