package cardclash.bots.turn;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.TurnBook;

/** Tells when the player has learned something within a turn. */
public final class Hands {
    private Hands() {}

    /** Whether the later hand holds a card that the earlier one did not. Both games must be in a turn. */
    public static <G extends Game<G>> boolean gains(TurnBook<G> turns, G before, G after) {
        IntList held = new IntList();
        IntList now = new IntList();
        turns.hand(before, held);
        turns.hand(after, now);
        for (int i = 0; i < now.size(); i++) {
            if (!held.contains(now.get(i))) {
                return true;
            }
        }
        return false;
    }
}
