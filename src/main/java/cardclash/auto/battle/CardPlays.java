package cardclash.auto.battle;

import static cardclash.auto.battle.Fighter.DISCARD;
import static cardclash.auto.battle.Fighter.DRAW;
import static cardclash.auto.battle.Fighter.PLAYING;
import static cardclash.auto.battle.Fighter.TRASH;

import cardclash.auto.content.BattleMoment;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Clause;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Reach;
import cardclash.auto.content.Script;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.auto.content.Step;
import cardclash.core.rule.Repeat;
import java.util.List;

/** Drawing and playing cards. */
final class CardPlays {
    /** Where a played card goes: by its own rules, or to a pile, or nowhere since it never left one. */
    static final int BY_RULES = -1;

    static final int STAYS = -2;

    private static final int STACKS_TO_TIP = 3;
    private static final int FROZEN_TURNS = 2;
    private static final int TIPPING = Fighter.bits(Status.CHILL, Status.SHOCK);

    private CardPlays() {}

    static void playFromDeck(Battle battle, Fighter me) {
        while (me.plays > 0 && !me.turnEnded && mayPlay(battle, me) && me.canDraw()) {
            if (me.size(DRAW) == 0) {
                Arranging.reshuffle(battle, me);
                // What the shuffle triggers comes before the card, and may change whether one is drawn.
                if (battle.settle() || me.size(DRAW) == 0 || me.turnEnded || !mayPlay(battle, me)) {
                    return;
                }
            }
            me.plays--;
            play(battle, me, me, me.piles.moveTop(DRAW, PLAYING), BY_RULES, false);
            if (me.hasReflex) {
                Casts.reflexes(battle, me);
            }
        }
    }

    static boolean mayPlay(Battle battle, Fighter me) {
        int limit = battle.lowest(me, Stat.CARD_LIMIT, battle.cardsPerTurn);
        return me.playedTurn < Math.min(Limits.CARDS_PER_TURN, limit) && battle.goesOn();
    }

    /** Reshuffles if that is needed, and returns whether the draw pile then has a card. */
    static boolean refill(Battle battle, Fighter owner) {
        if (owner.piles.size(DRAW) == 0 && owner.piles.size(DISCARD) > 0) {
            Arranging.reshuffle(battle, owner);
        }
        return owner.piles.size(DRAW) > 0;
    }

    static void trashFromDeck(Battle battle, Fighter owner, int count) {
        for (int i = 0; i < count && refill(battle, owner); i++) {
            trashed(battle, owner, owner.piles.moveTop(DRAW, TRASH));
        }
    }

    private static void trashed(Battle battle, Fighter owner, int number) {
        battle.movedCard = owner.cards.get(number);
        battle.emit(AutoEvent.TRASH, owner, 1);
        battle.fire(owner, BattleMoment.TRASH, 0);
    }

    /** Plays the owner's numbered card as the caster's. Unless it stays, it is in the owner's playing pile by now. */
    static void play(Battle battle, Fighter me, Fighter owner, int number, int destination, boolean cast) {
        play(battle, me, owner, owner.cards.get(number), number, destination, cast);
    }

    static void play(
            Battle battle, Fighter me, Fighter owner, BattleCard card, int number, int destination, boolean cast) {
        Act outer = battle.act;
        Act act = new Act(me, card, card, false);
        battle.act = act;
        act.cast = cast;
        count(battle, me);
        battle.emit(AutoEvent.CARD, me, cast ? 1 : 0);
        boolean spent = card.card.script.has(Keyword.ONCE) && card.lastPlayedTurn == battle.turn;
        card.lastPlayedTurn = battle.turn;
        if (card.potion != null && owner == me) {
            drink(battle, card, card.potion);
        }
        if (!spent) {
            act.gifts = gifts(me, card);
            runPasses(battle, act, card);
            // Growth is kept even by a killing blow, which is when a permanent one matters most.
            if (card.card.script.grows && owner == me && number >= 0) {
                grow(battle, card);
            }
        }
        if (!battle.over) {
            finish(battle, owner, card, number, destination);
        }
        battle.act = outer;
    }

    private static void count(Battle battle, Fighter me) {
        me.playedTurn++;
        me.playedBattle++;
        battle.cardPlays++;
        if (me == battle.player) {
            battle.mostCardsInTurn = Math.max(battle.mostCardsInTurn, me.playedTurn);
        }
    }

    private static void drink(Battle battle, BattleCard card, Card potion) {
        Act play = battle.act;
        card.potion = null;
        battle.act = new Act(play.caster, potion, null, false);
        battle.emit(AutoEvent.POTION, play.caster, 0);
        Steps.runAll(battle, potion.script, null);
        battle.act = play;
    }

    /** What the card has for this play: from hero and relics, from charms, and from what awaited an attack. */
    private static Gift[] gifts(Fighter me, BattleCard card) {
        boolean takesPending = card.card.script.attack && !me.pending.isEmpty();
        return me.grants.isEmpty() && !takesPending ? card.gifts : withPassingGifts(me, card, takesPending);
    }

    private static Gift[] withPassingGifts(Fighter me, BattleCard card, boolean takesPending) {
        Script script = card.card.script;
        Gift[] gifts = card.gifts;
        int beforeCharms = 0;
        while (beforeCharms < gifts.length && !(gifts[beforeCharms].source() instanceof Charm)) {
            beforeCharms++;
        }
        boolean quiet = !me.quietPlayed && !script.attack && !script.hasPlay;
        me.quietPlayed |= quiet;
        for (int i = 0; i < me.grants.size(); i++) {
            Fighter.HeldGrant held = me.grants.get(i);
            if (held.grant().reach() == Reach.FIRST ? me.playedBattle == 1 : quiet) {
                gifts = new Gift(held.grant().script(), held.bearer()).insertedIn(gifts, beforeCharms++);
            }
        }
        while (takesPending && !me.pending.isEmpty()) {
            gifts = me.pending.remove(0).insertedIn(gifts, gifts.length);
        }
        return gifts;
    }

    private static void runPasses(Battle battle, Act act, BattleCard card) {
        Gift[] gifts = act.gifts;
        act.passes += repeats(battle, card.card.script);
        for (Gift gift : gifts) {
            int repeats = repeats(battle, gift.script());
            act.passes += repeats;
            // A gift of clauses alone causes no event of its own by which it could be lit.
            boolean shapesHits =
                    gift.script().steps.isEmpty() && !gift.script().clauses.isEmpty() && card.card.script.attack;
            if (!battle.over && (repeats > 0 || shapesHits)) {
                battle.emitFrom(gift.source(), AutoEvent.TRIGGER, act.caster, 0);
            }
        }
        for (act.pass = 0; act.pass < Math.min(Repeat.MOST, act.passes) && !battle.over; act.pass++) {
            Steps.runAll(battle, card.card.script, card);
            for (Gift gift : gifts) {
                act.source = gift.source();
                Steps.runAll(battle, gift.script(), null);
                act.source = card;
            }
        }
    }

    private static int repeats(Battle battle, Script script) {
        int repeats = 0;
        for (int i = 0; i < script.clauses.size(); i++) {
            Clause clause = script.clauses.get(i);
            if (clause.kind() == Clause.Kind.REPEAT && battle.holds(clause.condition())) {
                repeats += Math.max(0, battle.value(clause.amount()));
            }
        }
        return repeats;
    }

    private static void grow(Battle battle, BattleCard card) {
        List<Step> steps = card.card.script.steps;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.grows) {
                for (Clause clause : step.clauses) {
                    if (clause.kind().grows() && battle.holds(clause.condition())) {
                        grow(battle, card, step, clause);
                    }
                }
            }
        }
    }

    private static void grow(Battle battle, BattleCard card, Step step, Clause clause) {
        int gain = clause.kind() == Clause.Kind.GROW_DOUBLE
                ? step.amount.plain() + card.level(step)
                : battle.value(clause.amount());
        if (clause.kind() == Clause.Kind.GROW_TIMES) {
            gain = Math.max(0, gain);
            card.extraTimes = Math.min(Repeat.MOST, card.extraTimes + gain);
            card.timesForever += clause.forever() ? gain : 0;
        } else {
            gain = Math.max(0, Math.min(gain, Limits.FIGURE - step.amount.plain() - card.level(step)));
            card.growth += gain;
            card.grownForever += clause.forever() ? gain : 0;
        }
        if (!battle.over) {
            battle.emit(AutoEvent.GROW, battle.act.caster, gain);
        }
    }

    private static void finish(Battle battle, Fighter owner, BattleCard card, int number, int destination) {
        Fighter me = battle.act.caster;
        if (destination != STAYS) {
            int pile = destination != BY_RULES
                    ? destination
                    : trashes(card, battle.act) || owner.has(Status.BRITTLE) ? TRASH : DISCARD;
            owner.piles.move(PLAYING, owner.piles.indexOf(PLAYING, number), pile);
            if (pile == TRASH) {
                trashed(battle, owner, number);
            }
        }
        me.previousColour = card.card.colour();
        me.lastAttack = card.card.script.attack ? card : me.lastAttack;
        battle.fire(me, BattleMoment.CARD, 0);
        if (!battle.settle() && (me.hasAny(TIPPING) || me.foe.hasAny(TIPPING))) {
            tip(battle, battle.active);
            tip(battle, battle.active.foe);
        }
    }

    /** Trash may have been gained for this play alone. */
    private static boolean trashes(BattleCard card, Act play) {
        boolean trash = card.hasTrash();
        for (Gift gift : play.gifts) {
            trash |= gift.script().has(Keyword.TRASH);
        }
        return trash && !card.owned.has(Keyword.UNTRASH);
    }

    /** Enough chill freezes, and enough shock stuns. */
    private static void tip(Battle battle, Fighter fighter) {
        if (fighter.status(Status.CHILL) >= STACKS_TO_TIP && !fighter.has(Status.FROZEN)) {
            convert(battle, fighter, Status.CHILL, Status.FROZEN, FROZEN_TURNS);
        }
        if (fighter.status(Status.SHOCK) >= STACKS_TO_TIP && fighter.canBeStunned()) {
            convert(battle, fighter, Status.SHOCK, Status.STUN, 1);
        }
    }

    private static void convert(Battle battle, Fighter fighter, Status from, Status to, int stacks) {
        fighter.set(from, fighter.status(from) - STACKS_TO_TIP);
        battle.act.source = from;
        Steps.change(battle, fighter, to, stacks);
    }
}
