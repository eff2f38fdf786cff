package cardclash.auto.battle;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Status;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Battles of random heroes, relics, decks and charms. {@code -Dauto.battles=N} sets how many. */
class RandomBattlesTest {
    private static final int BATTLES = Integer.getInteger("auto.battles", 3000);
    private static final Content CONTENT = MadeUp.CONTENT;
    private static final List<Charm> PROPER = MadeUp.CONTENT.charms().stream()
            .filter(charm -> charm.type() == Charm.Type.CHARM)
            .toList();

    @Test
    void everyBattleEndsWithinItsLimitsAndTheSameWhetherWatchedOrNot() {
        Set<Battle.Outcome> outcomes = new HashSet<>();
        for (int seed = 0; seed < BATTLES; seed++) {
            try {
                Battle watched = battle(seed);
                watched.play(new Referee(watched));
                Battle unwatched = battle(seed);
                unwatched.play(Events.NONE);
                assertThat(state(unwatched)).isEqualTo(state(watched));
                outcomes.add(watched.outcome());
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                throw new AssertionError("Battle " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(outcomes)
                .containsExactlyInAnyOrder(
                        Battle.Outcome.KNOCKOUT,
                        Battle.Outcome.NO_CARDS,
                        Battle.Outcome.HP_GOAL,
                        Battle.Outcome.ROUND_LIMIT);
    }

    private static Battle battle(int seed) {
        Rng rng = new Rng(Rng.derive(seed, 1));
        int fightsWon = rng.below(10);
        // Now and then both sides are sturdy enough for loops and growth to run into the limits.
        int hp = rng.chance(10) ? Limits.FIGURE : 150;
        Set<Relic> relics = new LinkedHashSet<>();
        for (int i = rng.below(9); i > 0; i--) {
            relics.add(rng.pick(CONTENT.relics()));
        }
        Lineup player = new Lineup(rng.pick(CONTENT.heroes()), List.copyOf(relics), rng.between(1, hp), deck(rng));
        Enemy enemy = rng.pick(CONTENT.enemies());
        List<OwnedCard> cards = new ArrayList<>();
        for (int i = 0; i < 5 + fightsWon; i++) {
            cards.add(OwnedCard.of(enemy.cycle().get(i % enemy.cycle().size()), i));
        }
        Lineup foe = new Lineup(enemy, List.of(), rng.between(1, hp), rng.chance(20) ? deck(rng) : cards);
        return new Battle(CONTENT, player, foe, fightsWon, seed);
    }

    private static List<OwnedCard> deck(Rng rng) {
        List<OwnedCard> deck = new ArrayList<>();
        int size = rng.between(1, rng.chance(40) ? 4 : 16);
        for (int place = 0; place < size; place++) {
            Card card = place > 0 && rng.chance(15) ? rng.pick(deck).card() : rng.pick(CONTENT.cards());
            OwnedCard owned = OwnedCard.of(card, rng.below(size));
            while (owned.canUpgrade() && rng.chance(30)) {
                owned = owned.upgraded();
            }
            for (int slot = 0; slot < 2 && rng.chance(35); slot++) {
                Charm charm = rng.pick(PROPER);
                OwnedCard fitted = owned.with(charm);
                boolean clashes = owned.charms().contains(charm)
                        || (fitted.has(Keyword.ON_TOP) && fitted.has(Keyword.AT_BOTTOM))
                        || (fitted.has(Keyword.LEFT_OUT) && place == 0);
                owned = clashes ? owned : fitted;
            }
            owned = rng.chance(10) ? owned.withPotion(rng.pick(CONTENT.potions())) : owned;
            deck.add(place + 1 < size && rng.chance(15) ? owned.withLink(place + 1) : owned);
        }
        return deck;
    }

    private static List<Integer> state(Battle battle) {
        List<Integer> state = new ArrayList<>(List.of(
                battle.outcome().ordinal(),
                battle.won() ? 1 : 0,
                battle.turn,
                battle.cardPlays(),
                battle.biggestHit(),
                battle.mostCardsInTurn(),
                battle.rng.state()));
        for (Fighter fighter : List.of(battle.player, battle.enemy)) {
            state.addAll(List.of(fighter.hp, fighter.plays, fighter.meter, fighter.powers.size()));
            Status.ALL.forEach(status -> state.add(fighter.status(status)));
            fighter.cards.forEach(card -> state.add(card.growth));
            for (int pile = Fighter.DRAW; pile <= Fighter.PLAYING; pile++) {
                state.add(-1);
                for (int i = 0; i < fighter.size(pile); i++) {
                    state.add(fighter.piles.get(pile, i));
                }
            }
        }
        return state;
    }

    /** Checks the limits at every event, and the piles at every turn and at the end. */
    private static final class Referee implements Events {
        /** No battle comes near this; one that passes it is taken never to end. */
        private static final int MOST_EVENTS = 5_000_000;

        private final Battle battle;
        private int events;
        private boolean decided;

        Referee(Battle battle) {
            this.battle = battle;
        }

        @Override
        public void emit(Events.Kind kind, int source, int target, int amount) {
            within("events", ++events, 1, MOST_EVENTS);
            if (decided) {
                throw new AssertionError(kind + " follows the result");
            }
            decided = kind == AutoEvent.RESULT;
            within("round", battle.round(), 0, CONTENT.limits().rounds());
            if (kind == AutoEvent.HIT || kind == AutoEvent.CRIT || kind == AutoEvent.DAMAGE || kind == AutoEvent.HEAL) {
                within("damage or healing", amount, 0, Limits.FIGURE);
            }
            Fighter fighter = battle.side(target);
            within("HP", fighter.hp, -Limits.FIGURE, Limits.FIGURE);
            within("plays", fighter.plays, 0, Limits.FIGURE);
            within("cards this turn", fighter.playedTurn, 0, CONTENT.limits().cardsPerTurn());
            if (kind == AutoEvent.STATUS) {
                checkStatus(fighter, battle.changedStatus());
            } else if (kind == AutoEvent.TURN || decided) {
                checkWhole(battle.player);
                checkWhole(battle.enemy);
            }
        }

        private void checkWhole(Fighter fighter) {
            Status.ALL.forEach(status -> checkStatus(fighter, status));
            within("cards", fighter.cards.size(), 1, Limits.CARDS);
            within("powers", fighter.powers.size(), 0, Limits.POWERS);
            if (!decided) {
                within("cards in play between turns", fighter.size(Fighter.PLAYING), 0, 0);
            }
            int[] places = new int[fighter.cards.size()];
            for (int pile = Fighter.DRAW; pile <= Fighter.PLAYING; pile++) {
                for (int i = 0; i < fighter.size(pile); i++) {
                    places[fighter.piles.get(pile, i)]++;
                }
            }
            for (int number = 0; number < places.length; number++) {
                within("piles that hold a card", places[number], 1, 1);
                within("growth", fighter.cards.get(number).growth, 0, Limits.FIGURE);
            }
        }

        private static void checkStatus(Fighter fighter, Status status) {
            within(status.id(), fighter.status(status), status == Status.STRENGTH ? -Limits.FIGURE : 0, Limits.FIGURE);
        }

        private static void within(String what, int figure, int least, int most) {
            if (figure < least || figure > most) {
                throw new AssertionError(what + ": " + figure + " is outside " + least + ".." + most);
            }
        }
    }
}
