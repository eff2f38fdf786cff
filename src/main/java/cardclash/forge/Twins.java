package cardclash.forge;

import static cardclash.forge.battle.Fight.HAND;

import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;

/** Tells when two legal actions differ only in which copy of a card or an enemy they name. */
final class Twins {
    private Twins() {}

    static boolean are(ForgeRun run, int action, int other) {
        if (Actions.verb(action) != Actions.verb(other)) {
            return false;
        }
        int first = Actions.first(action);
        int second = Actions.second(action);
        int otherFirst = Actions.first(other);
        int otherSecond = Actions.second(other);
        return switch (Actions.verb(action)) {
            case PLAY, SWAP, REWRITE -> second == otherSecond && sameInHand(run.fight(), first, otherFirst);
            case TARGET ->
                run.fight()
                        .foes
                        .get(first)
                        .enemy
                        .id()
                        .equals(run.fight().foes.get(otherFirst).enemy.id());
            case MULLIGAN -> sameMarked(run.fight(), second, otherSecond);
            case BUY_CARD -> same(run.shop().cards.get(first), run.shop().cards.get(otherFirst));
            case PICK, UPGRADE, REMOVE ->
                run.phase != Phase.HERO
                        && first == otherFirst
                        && same(run.player.deck.get(second), run.player.deck.get(otherSecond));
            default -> false;
        };
    }

    /** Each mask has a bit for every place in the hand that it redraws. */
    private static boolean sameMarked(Fight fight, int marked, int otherMarked) {
        if (marked == 0 || otherMarked == 0) {
            return marked == otherMarked;
        }
        return same(
                        fight.card(HAND, Integer.numberOfTrailingZeros(marked)),
                        fight.card(HAND, Integer.numberOfTrailingZeros(otherMarked)))
                && sameMarked(fight, marked & (marked - 1), otherMarked & (otherMarked - 1));
    }

    private static boolean sameInHand(Fight fight, int index, int other) {
        Card card = fight.card(HAND, index);
        return same(card, fight.card(HAND, other))
                && ((!card.has(Keyword.GROWING) && !card.has(Keyword.MODAL))
                        || fight.timesPlayed(fight.number(HAND, index))
                                == fight.timesPlayed(fight.number(HAND, other)));
    }

    private static boolean same(Card card, Card other) {
        return card.isUpgraded() == other.isUpgraded() && card.place() == other.place();
    }
}
