package cardclash.auto.battle;

import static cardclash.auto.battle.Fighter.DISCARD;
import static cardclash.auto.battle.Fighter.DRAW;

import cardclash.auto.content.BattleMoment;
import cardclash.auto.content.Card;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Script;
import cardclash.auto.content.Stat;

/** Puts a draw pile in order. Places here count from the top, and every move keeps the order of the other cards. */
final class Arranging {
    private Arranging() {}

    static void reshuffle(Battle battle, Fighter owner) {
        owner.piles.moveAll(DISCARD, DRAW);
        arrange(battle, owner);
        owner.shuffles++;
        battle.emit(AutoEvent.SHUFFLE, owner, owner.size(DRAW));
        battle.fire(owner, BattleMoment.SHUFFLE, 0);
    }

    static void create(Battle battle, Fighter owner, Card card, int count) {
        for (int i = 0; i < count && owner.cards.size() < Limits.CARDS; i++) {
            battle.movedCard = owner.add(OwnedCard.of(card, Integer.MAX_VALUE));
            int bottom = owner.size(DRAW) - 1;
            move(owner, 0, owner.order == Stat.ORDER_ARRANGED ? bottom : battle.rng.between(0, bottom));
            battle.emit(AutoEvent.CREATE, owner, 1);
        }
    }

    static void arrange(Battle battle, Fighter owner) {
        battle.work += owner.size(DRAW);
        owner.piles.shuffle(DRAW, battle.rng);
        if (owner.order != null) {
            sort(owner);
        }
        if (owner.hasNeighbours) {
            placeByColour(owner);
        }
        if (owner.hasEnds) {
            placeByCharm(owner);
        }
        if (owner.hasChains) {
            placeChains(owner);
        }
    }

    private static void sort(Fighter owner) {
        for (int i = 1; i < owner.size(DRAW); i++) {
            int place = i;
            while (place > 0 && comesBefore(owner, at(owner, i), at(owner, place - 1))) {
                place--;
            }
            move(owner, i, place);
        }
    }

    private static boolean comesBefore(Fighter owner, BattleCard a, BattleCard b) {
        if (owner.order == Stat.ORDER_ARRANGED) {
            return a.owned.rank() < b.owned.rank();
        }
        return owner.order == Stat.ORDER_BY_ID ? a.card.sortsBefore(b.card) : a.damageRank() > b.damageRank();
    }

    private static void placeByColour(Fighter owner) {
        for (int number : topFirst(owner)) {
            Script script = owner.cards.get(number).card.script;
            if (!script.has(Keyword.FOLLOWS) && !script.has(Keyword.LEADS)) {
                continue;
            }
            int from = placeOf(owner, number);
            for (int other = 0; other < owner.size(DRAW); other++) {
                if (other != from && at(owner, other).card.colour() == script.beside()) {
                    moveBeside(owner, from, other, script.has(Keyword.FOLLOWS));
                    break;
                }
            }
        }
    }

    private static void placeByCharm(Fighter owner) {
        int feathers = 0;
        for (int number : topFirst(owner)) {
            OwnedCard owned = owner.cards.get(number).owned;
            if (owned.has(Keyword.ON_TOP)) {
                move(owner, placeOf(owner, number), feathers++);
            } else if (owned.has(Keyword.AT_BOTTOM)) {
                move(owner, placeOf(owner, number), owner.size(DRAW) - 1);
            }
        }
    }

    private static void placeChains(Fighter owner) {
        for (int head = 0; head < owner.cards.size(); head++) {
            if (owner.cards.get(head).next < 0 || isLinkedTo(owner, head)) {
                continue;
            }
            int previous = -1;
            for (int link = head; link >= 0; link = owner.cards.get(link).next) {
                if (owner.piles.indexOf(DRAW, link) >= 0) {
                    if (previous >= 0) {
                        moveBeside(owner, placeOf(owner, link), placeOf(owner, previous), true);
                    }
                    previous = link;
                }
            }
        }
    }

    private static boolean isLinkedTo(Fighter owner, int number) {
        for (int i = 0; i < owner.cards.size(); i++) {
            if (owner.cards.get(i).next == number) {
                return true;
            }
        }
        return false;
    }

    private static int[] topFirst(Fighter owner) {
        int[] numbers = new int[owner.size(DRAW)];
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] = owner.piles.get(DRAW, numbers.length - 1 - place);
        }
        return numbers;
    }

    private static BattleCard at(Fighter owner, int place) {
        return owner.card(DRAW, owner.size(DRAW) - 1 - place);
    }

    private static int placeOf(Fighter owner, int number) {
        return owner.size(DRAW) - 1 - owner.piles.indexOf(DRAW, number);
    }

    private static void moveBeside(Fighter owner, int from, int other, boolean after) {
        move(owner, from, (from < other ? other - 1 : other) + (after ? 1 : 0));
    }

    private static void move(Fighter owner, int from, int to) {
        int bottom = owner.size(DRAW) - 1;
        owner.piles.move(DRAW, bottom - from, DRAW, bottom - to);
    }
}
