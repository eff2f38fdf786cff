package cardclash.core.playbook;

import cardclash.core.game.Game;
import cardclash.core.game.Mode;

/** What the coach needs of a mode to advise a player, and to give its reasons. */
public interface CoachBook<G extends Game<G>> extends Playbook<G> {
    Mode<G> mode();

    /** Outside a turn that the player ends, all but the HP are 0. */
    TurnFigures figures(G game);

    /** What an event's choice says that it does, in sentences; empty for any other legal action. */
    default String promise(G game, int action) {
        return "";
    }

    default boolean choosesHero(G game) {
        return false;
    }
}
