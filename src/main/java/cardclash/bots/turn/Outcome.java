package cardclash.bots.turn;

import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnState;

/**
 * How a turn ended.
 *
 * @param health the player's, per mille
 * @param threat what is left of the enemies, per mille
 */
public record Outcome(boolean won, int health, int threat, TurnState state) {
    /** {@code end} is the game after a turn of {@code start}, or after its battle. */
    public static <G extends Game<G>> Outcome of(CoachBook<G> book, TurnBook<G> turns, G start, G end) {
        boolean won = book.battlesWon(end) > book.battlesWon(start);
        return new Outcome(won, book.ownHealth(end), won ? 0 : book.enemyHealth(end), turns.state(end));
    }

    public int hp() {
        return state.hp();
    }

    public boolean fell() {
        return hp() == 0;
    }

    /** Whether it is in no way worse than the other. */
    public boolean covers(Outcome other) {
        return other.fell()
                || (hp() >= other.hp()
                        && (won
                                || (!other.won
                                        && threat <= other.threat
                                        && state.enemies() <= other.state.enemies()
                                        && state.assets() >= other.state.assets()
                                        && state.bursts() >= other.state.bursts())));
    }

    /** A rough order for outcomes of which neither covers the other. */
    public int merit() {
        return fell()
                ? -5000 - threat
                : (won ? 5000 : 0)
                        + health
                        - threat
                        - 80 * state.enemies()
                        + 10 * state.bursts()
                        + Math.min(200, 4 * state.assets());
    }
}
