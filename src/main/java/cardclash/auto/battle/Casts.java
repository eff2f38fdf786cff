package cardclash.auto.battle;

import static cardclash.auto.battle.Fighter.DISCARD;
import static cardclash.auto.battle.Fighter.DRAW;
import static cardclash.auto.battle.Fighter.PLAYING;
import static cardclash.auto.battle.Fighter.TRASH;

import cardclash.auto.content.Cast;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Script;
import cardclash.core.data.IntList;
import java.util.List;

/** Cards that are played without being drawn. */
final class Casts {
    private Casts() {}

    static void cast(Battle battle, Cast source) {
        Fighter me = battle.act.caster;
        if (battle.act.cast || !CardPlays.mayPlay(battle, me)) {
            return;
        }
        switch (source) {
            case TOP_ATTACK -> fromDeck(battle, me, bestAttack(me, DRAW, false));
            case BEST_ATTACK -> fromDeck(battle, me, bestAttack(me, DISCARD, true));
            case NAMESAKES -> namesakes(battle, me);
            case LAST_ATTACK -> copyOfLastAttack(battle, me);
            case TRASHED -> allTrashed(battle, me, me);
            case FOE_TRASHED -> allTrashed(battle, me, me.foe);
            case RANDOM_TRASHED -> {
                if (me.size(TRASH) > 0) {
                    CardPlays.play(
                            battle,
                            me,
                            me,
                            me.piles.get(TRASH, battle.rng.below(me.size(TRASH))),
                            CardPlays.STAYS,
                            true);
                }
            }
            case FOE_TOP, FOE_LOOT -> {
                if (CardPlays.refill(battle, me.foe)) {
                    playFrom(
                            battle,
                            me,
                            me.foe,
                            me.foe.piles.moveTop(DRAW, PLAYING),
                            source == Cast.FOE_TOP ? DISCARD : TRASH);
                }
            }
        }
    }

    static void reflexes(Battle battle, Fighter me) {
        for (int number = 0; number < me.cards.size(); number++) {
            BattleCard card = me.cards.get(number);
            Script script = card.card.script;
            if (script.has(Keyword.REFLEX)
                    && (me.happened & script.reflex().bit()) != 0
                    && card.lastPlayedTurn != battle.turn) {
                fromDeck(battle, me, number);
            }
        }
    }

    /** The first attack from the top of the draw pile on to {@code lastPile}, or the first with the most damage; -1 if none. */
    private static int bestAttack(Fighter me, int lastPile, boolean byDamage) {
        int best = -1;
        for (int pile = DRAW; pile <= lastPile; pile++) {
            for (int i = me.size(pile) - 1; i >= 0; i--) {
                BattleCard card = me.card(pile, i);
                if (card.card.script.attack
                        && (best < 0
                                || (byDamage
                                        && card.printedDamage()
                                                > me.cards.get(best).printedDamage()))) {
                    best = me.piles.get(pile, i);
                }
            }
        }
        return best;
    }

    private static void namesakes(Battle battle, Fighter me) {
        IntList numbers = new IntList();
        for (int pile = DRAW; pile <= DISCARD; pile++) {
            for (int i = me.size(pile) - 1; i >= 0; i--) {
                if (me.card(pile, i).id().equals(battle.act.source.id())) {
                    numbers.add(me.piles.get(pile, i));
                }
            }
        }
        for (int i = 0; i < numbers.size(); i++) {
            fromDeck(battle, me, numbers.get(i));
        }
    }

    /** Casts the card if it is in the draw or discard pile. */
    private static void fromDeck(Battle battle, Fighter me, int number) {
        for (int pile = DRAW; pile <= DISCARD; pile++) {
            int index = me.piles.indexOf(pile, number);
            if (index >= 0 && CardPlays.mayPlay(battle, me)) {
                CardPlays.play(battle, me, me, me.piles.move(pile, index, PLAYING), CardPlays.BY_RULES, true);
                return;
            }
        }
    }

    private static void copyOfLastAttack(Battle battle, Fighter me) {
        BattleCard original = me.lastAttack;
        if (original != null) {
            CardPlays.play(battle, me, me, copyFor(me, original), -1, CardPlays.STAYS, true);
        }
    }

    /** The card as it has grown, without charms, and with what the caster's hero and relics add. */
    private static BattleCard copyFor(Fighter me, BattleCard original) {
        BattleCard copy = me.lineup.prepare(original.owned.withCharms(List.of()).withPotion(null));
        copy.growth = original.growth;
        copy.extraTimes = original.extraTimes;
        return copy;
    }

    /** Casts the owner's numbered card. The other side's is played as if it were the caster's. */
    private static void playFrom(Battle battle, Fighter me, Fighter owner, int number, int destination) {
        BattleCard original = owner.cards.get(number);
        BattleCard card = owner == me ? original : copyFor(me, original);
        card.lastPlayedTurn = original.lastPlayedTurn;
        CardPlays.play(battle, me, owner, card, number, destination, true);
        original.lastPlayedTurn = battle.turn;
    }

    private static void allTrashed(Battle battle, Fighter me, Fighter owner) {
        // The pile only grows, and what is trashed meanwhile is not played.
        int count = owner.size(TRASH);
        for (int i = 0; i < count && CardPlays.mayPlay(battle, me); i++) {
            playFrom(battle, me, owner, owner.piles.get(TRASH, i), CardPlays.STAYS);
        }
    }
}
