package cardclash.lab.study;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;

/** Hears the milestones of a run. One watcher follows one run at a time. */
public interface Watcher<G extends Game<G>> {
    /** A drafting decision before the numbered battle; {@code taken} is an item or -1. */
    default void offered(int battle, IntList items, int taken) {}

    /** The next move may begin or settle a battle. */
    default void ready(G game) {}

    default void fought(G game, int number, boolean won) {}

    void finished(G game, boolean won);
}
