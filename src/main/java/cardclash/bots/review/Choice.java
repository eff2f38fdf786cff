package cardclash.bots.review;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.BattleBook;

/** A decision between battles, after so many moves. */
record Choice<G extends Game<G>>(int move, G game, int played) {
    /** The moves that could have been made, each once. */
    IntList options(BattleBook<G> book) {
        IntList options = new IntList();
        game.options(options);
        return Options.distinct(book, game, options);
    }
}
