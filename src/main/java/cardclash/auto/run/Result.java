package cardclash.auto.run;

import cardclash.auto.battle.Battle;

/**
 * How a battle went. A save holds it, so that no change of balance can overturn it.
 *
 * @param hp the player's, at the end
 */
public record Result(boolean won, Battle.Outcome outcome, int rounds, int hp, int biggestHit, int mostCardsInTurn) {
    static Result of(Battle battle) {
        return new Result(
                battle.won(),
                battle.outcome(),
                battle.round(),
                battle.player().hp(),
                battle.biggestHit(),
                battle.mostCardsInTurn());
    }
}
