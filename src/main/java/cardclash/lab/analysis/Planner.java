package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.core.game.Game;
import java.util.Optional;

/** A drafter that follows whichever plan the offers suit. */
interface Planner<G extends Game<G>> extends Drafter<G> {
    /** The plan that it follows with these holdings, if they have begun any. */
    Optional<Plan> leader(int battle, int[] holdings);
}
