package cardclash.forge.battle;

import static cardclash.forge.battle.Fight.DISCARD;
import static cardclash.forge.battle.Fight.DRAW;
import static cardclash.forge.battle.Fight.HAND;
import static cardclash.forge.battle.Fight.HAND_LIMIT;

import cardclash.forge.content.Card;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Stat;

/** Cards coming and going: draws, reshuffles, junk, exhausting and purging. */
public final class Drawing {
    /** The most cards that one fight creates, which ends any loop that feeds on them. */
    private static final int MAX_CREATED = 2000;

    private static final int MAX_RESHUFFLES = 999;

    private Drawing() {}

    /** Between the player's turns the draw is banked for the next hand. */
    static void draw(Fight fight, int count) {
        if (fight.banking) {
            fight.banked = Limits.figure(fight.banked + count);
            return;
        }
        for (int left = count; left > 0 && fight.size(HAND) < HAND_LIMIT; left--) {
            if (fight.size(DRAW) == 0) {
                if (fight.size(DISCARD) == 0) {
                    return;
                }
                reshuffle(fight);
                left += fight.stat(Stat.RESHUFFLE_DRAW);
            }
            fight.sealed = true;
            int number = fight.piles.moveTop(DRAW, HAND);
            fight.emit(ForgeEvent.DRAW, number, ForgeEvent.PLAYER, 1);
            if (fight.card(number).mindsDrawing()) {
                greet(fight, number);
            }
        }
    }

    /** Returns the fatigue that is now due. */
    static int countReshuffle(Fight fight) {
        int fatigue = fight.nextFatigue();
        fight.reshuffles = Math.min(MAX_RESHUFFLES, fight.reshuffles + 1);
        return fatigue;
    }

    private static void reshuffle(Fight fight) {
        int fatigue = countReshuffle(fight);
        fight.piles.moveAll(DISCARD, DRAW);
        fight.piles.shuffle(DRAW, fight.rng);
        fight.emit(ForgeEvent.RESHUFFLE, 0, ForgeEvent.PLAYER, fatigue);
        fight.loseHp(fatigue);
    }

    /** Applies what happens to the numbered card for being drawn. */
    static void greet(Fight fight, int number) {
        Card card = fight.card(number);
        PlayerEffects.trigger(fight, number, card.whenDrawn());
        int index = card.has(Keyword.GLITCH) ? fight.piles.indexOf(HAND, number) : -1;
        if (index >= 0 && fight.stat(Stat.FORGE_DRAWN_GLITCH) > 0) {
            transform(fight, index, fight.rng.pick(fight.content.cardsOf(Rarity.UNCOMMON)));
        } else if (index >= 0 && fight.stat(Stat.PURGE_DRAWN_GLITCH) > 0) {
            exhaust(fight, HAND, index);
            draw(fight, 1);
        }
    }

    static void transform(Fight fight, int index, Card into) {
        int number = fight.number(HAND, index);
        fight.setCard(number, into, 0);
        fight.emit(ForgeEvent.TRANSFORM, number, ForgeEvent.PLAYER, 0);
    }

    static boolean canCreate(Fight fight) {
        return fight.piles.cards() < fight.player.deck.size() + MAX_CREATED;
    }

    static void createGlitches(Fight fight, int pile, int count) {
        for (int i = 0; i < count && canCreate(fight); i++) {
            create(fight, fight.content.rollGlitch(fight.rng), pile);
            fight.fire(ForgeMoment.GLITCH);
        }
    }

    static void create(Fight fight, Card card, int pile) {
        if (canCreate(fight)) {
            fight.sealed = true;
            fight.emit(ForgeEvent.CREATE, fight.addCard(card, orDiscard(fight, pile)), ForgeEvent.PLAYER, 0);
        }
    }

    /** A full hand sends a card to the discard pile instead. */
    static int orDiscard(Fight fight, int pile) {
        return pile == HAND && fight.size(HAND) >= HAND_LIMIT ? DISCARD : pile;
    }

    static void exhaust(Fight fight, int pile, int index) {
        afterExhausting(fight, fight.piles.move(pile, index, Fight.EXHAUST));
    }

    /** All leave the hand before any trigger fires, so that a Glitch drawn meanwhile stays.  */
    static void exhaustGlitchesInHand(Fight fight) {
        int first = fight.size(Fight.EXHAUST);
        for (int i = 0; i < fight.size(HAND); ) {
            if (fight.card(HAND, i).has(Keyword.GLITCH)) {
                fight.piles.move(HAND, i, Fight.EXHAUST);
            } else {
                i++;
            }
        }
        int count = fight.size(Fight.EXHAUST) - first;
        for (int i = 0; i < count; i++) {
            afterExhausting(fight, fight.number(Fight.EXHAUST, first + i));
        }
    }

    private static void afterExhausting(Fight fight, int number) {
        fight.sealed = true;
        fight.emit(ForgeEvent.EXHAUST, number, ForgeEvent.PLAYER, 0);
        PlayerEffects.trigger(fight, number, fight.card(number).whenExhausted());
        fight.fire(ForgeMoment.ANY_EXHAUSTED);
    }

    static void stabilize(Fight fight, int count) {
        for (int i = 0, left = count; left > 0 && i < fight.size(DISCARD); ) {
            if (fight.card(DISCARD, i).has(Keyword.GLITCH)) {
                fight.sealed = true;
                fight.emit(ForgeEvent.PURGE, fight.piles.move(DISCARD, i, Fight.PURGED), ForgeEvent.PLAYER, 0);
                left--;
            } else {
                i++;
            }
        }
    }

    /** {@code marked} has a bit for each place in the hand. */
    public static void mulligan(Fight fight, int marked) {
        if (marked == 0) {
            return;
        }
        for (int i = fight.size(HAND) - 1; i >= 0; i--) {
            if ((marked >> i & 1) != 0) {
                fight.piles.move(HAND, i, DRAW);
            }
        }
        fight.piles.shuffle(DRAW, fight.rng);
        draw(fight, Integer.bitCount(marked));
    }
}
