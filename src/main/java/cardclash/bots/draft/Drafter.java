package cardclash.bots.draft;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;

/** Chooses at a reward or in a shop. It keeps no notes, so one drafter may serve many runs at once. */
public interface Drafter<G extends Game<G>> {
    /** One of {@code options}, which are the legal actions that are not elective. The game is left unchanged. */
    int pick(G game, IntList options, Rng rng);
}
