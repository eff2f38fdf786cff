package cardclash.core.playbook;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import java.util.List;

/** What an exact search of a turn needs of a mode in which the player plays the cards. */
public interface TurnBook<G extends Game<G>> {
    /** Whether the player may now play cards and end the turn. */
    boolean inTurn(G game);

    /** Replaces the list's contents with a number for each card in hand, which tells copies apart. */
    void hand(G game, IntList out);

    /** The number of the card that a legal play uses. */
    int card(G game, int play);

    /** Replaces the list's contents with the action that aims at each enemy, or -1 for the one aimed at already. */
    void aims(G game, IntList out);

    /** Adds all that plays can change, bar the cards in hand. Two positions of one turn that agree here play on alike. */
    void position(G game, IntList out);

    /** In a turn, or just after the battle's end. */
    TurnState state(G game);

    /** The names of the enemies that these moves kill. */
    List<String> killed(G game, IntList moves);

    /** Whether these moves roll for an amount or a victim. */
    boolean rolls(G game, IntList moves);
}
