package cardclash.lab.study;

import cardclash.bots.Bot;
import cardclash.core.game.Game;

/** Makes a fresh bot for each game. */
public interface BotMaker<G extends Game<G>> {
    Bot<G> make(int gameIndex, int seed);
}
