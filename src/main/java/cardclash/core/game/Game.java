package cardclash.core.game;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a mode, and the only door to it for the page, bots, saves and replays. Actions are small
 * non-negative ints whose meaning belongs to the mode.
 */
public interface Game<G extends Game<G>> {
    /**
     * Replaces the list's contents with the legal actions, in a stable order. Empty only when the run is over. A mode
     * may leave out rearrangements that no bot needs, so {@link #refusal} has the last word on what is allowed.
     */
    void legal(IntList out);

    /**
     * As {@link #legal}, without the {@link ActionKind#ELECTIVE} actions. In a turn, plays come first and End Turn last.
     *
     * @return the action that ends the turn or leaves the screen, or -1
     */
    default int options(IntList out) {
        legal(out);
        int exit = -1;
        for (int i = out.size() - 1; i >= 0; i--) {
            ActionKind kind = kind(out.get(i));
            if (kind == ActionKind.ELECTIVE) {
                out.removeAt(i);
            } else if (kind == ActionKind.END_TURN || kind == ActionKind.PROCEED) {
                exit = out.get(i);
            }
        }
        return exit;
    }

    /** Why the action cannot be taken now, in words for the player, or null if it can. */
    @Nullable
    String refusal(int action);

    /**
     * Runs the action up to the next decision.
     *
     * @throws IllegalActionException if it is refused; nothing has changed then
     */
    void apply(int action, Events out);

    /** An independent game that continues exactly as this one would. */
    G copy();

    /** A copy on which the action has been applied: previews use this, never a second formula. */
    default G after(int action) {
        G next = copy();
        next.apply(action, Events.NONE);
        return next;
    }

    default G after(IntList actions) {
        G next = copy();
        for (int i = 0; i < actions.size(); i++) {
            next.apply(actions.get(i), Events.NONE);
        }
        return next;
    }

    /** Draws anew all that the player cannot see. Call it on a copy, so that bots cannot read the future. */
    void scrambleHidden(Rng rng);

    /** What sort of move a legal action is. */
    ActionKind kind(int action);

    /** Whether a legal action merely reverses an earlier choice, as taking a charm off a card does. */
    default boolean takesBack(int action) {
        return false;
    }

    /** A legal action in a few words, such as "Play Siphon". */
    String describe(int action);

    /** The mode that started it. */
    Mode<G> mode();

    /** A snapshot that {@link Mode#load} turns back into this game. */
    Json save();

    /** The page's name for the phase: "battle" in any fight, "over" at the end. */
    String phaseId();

    /** Whether the run has reached an end. An {@link ActionKind#ELECTIVE} action may still carry it further. */
    boolean over();

    /** Whether the run has met its goal. A win stands even if the player climbs on and falls. */
    boolean won();

    /** The end that the run is bound for, once no choice can change it. Until then, and at an end, the game itself. */
    default Game<G> conclusion() {
        return this;
    }

    int score();

    /** The number of the current battle, floor or fight, from 1. */
    int stage();

    /** A title for each card in the player's deck, as the history lists it. */
    List<String> deckTitles();

    /** The id of the player's hero; empty before one is chosen, and in a mode without them. */
    default String heroId() {
        return "";
    }

    /** Cards played so far by both sides. */
    int cardPlays();
}
