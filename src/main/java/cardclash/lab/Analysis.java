package cardclash.lab;

import cardclash.core.game.Game;

/** One question about a mode, answered by playing it. */
public interface Analysis {
    <G extends Game<G>> Report run(Study<G> study);
}
