package cardclash.core.playbook;

import cardclash.core.game.Game;

/** What a bot needs of a mode, beside its {@link Game}, to play whole runs. */
public interface Playbook<G extends Game<G>> extends DraftBook<G> {
    /** Whether the player is placing charms. */
    default boolean isArranging(G game) {
        return false;
    }

    /**
     * From any state between battles, a fresh battle of the next number with this deck, these relics
     * and this HP. It depends on nothing that the player cannot see.
     */
    G trial(G game, int seed);
}
