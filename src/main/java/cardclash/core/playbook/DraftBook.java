package cardclash.core.playbook;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import java.util.List;

/** What a drafter needs of a mode. An item is named by its place in {@link #items()}. */
public interface DraftBook<G extends Game<G>> extends BattleBook<G> {
    List<Item> items();

    /** How many battles win a run. */
    int battles();

    /** Replaces the contents of {@code out} with one entry per copy of each item held. */
    void holdings(G game, IntList out);

    /** Whether some legal action takes an item. */
    boolean isDraft(G game);

    /** The item that a legal action takes, or -1. */
    int itemTaken(G game, int action);

    /** Whether a legal action gives up a coming offer of items, which the state after it does not show. */
    default boolean forgoesOffer(G game, int action) {
        return false;
    }

    /** Whether a draft that can be left is no shop: its items cost only one of a few picks. */
    default boolean picksAreFree() {
        return false;
    }

    /** Whether the player is choosing which battle to fight next. */
    default boolean choosesRoute(G game) {
        return false;
    }

    /** Whether a legal action leads to a harder battle than it must, for a greater prize. */
    default boolean isPerilous(G game, int action) {
        return false;
    }

    /** Whether a legal action is an event's choice that must be paid for. */
    default boolean charges(G game, int action) {
        return false;
    }
}
