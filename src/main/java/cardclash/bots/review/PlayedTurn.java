package cardclash.bots.review;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;

/** One turn as it was played. */
final class PlayedTurn<G extends Game<G>> {
    /** How many moves came before it. */
    final int firstMove;

    final G start;
    final IntList moves = new IntList();
    /** Per mille, once its battle was over. */
    int healthAtEnd;

    PlayedTurn(int firstMove, G start) {
        this.firstMove = firstMove;
        this.start = start;
    }
}
