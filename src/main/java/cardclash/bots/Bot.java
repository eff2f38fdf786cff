package cardclash.bots;

import cardclash.core.game.Game;

/** Plays one run. A bot may keep notes between moves, so each run gets its own. */
public interface Bot<G extends Game<G>> {
    /** No bot takes more actions than this in one turn or on one screen, so that legal loops end. */
    int ACTION_LIMIT = 50;

    /** A legal action for a game that is not over. The game is left unchanged. */
    int choose(G game);
}
