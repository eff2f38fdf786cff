package cardclash.bots;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;

/** Chooses uniformly, but ends its turn only when no card can be played, and never undoes or gives up. */
public final class RandomBot<G extends Game<G>> implements Bot<G> {
    private final Rng rng;
    private final IntList legal = new IntList();
    private String screen = "";
    private int actions;

    public RandomBot(int seed) {
        rng = new Rng(seed);
    }

    @Override
    public int choose(G game) {
        if (!game.phaseId().equals(screen)) {
            screen = game.phaseId();
            actions = 0;
        }
        game.legal(legal);
        // Its options gather at the front of the list.
        int options = 0;
        int exit = -1;
        boolean inTurn = false;
        boolean canPlay = false;
        for (int i = 0; i < legal.size(); i++) {
            int action = legal.get(i);
            ActionKind kind = game.kind(action);
            if (kind == ActionKind.END_TURN || kind == ActionKind.PROCEED) {
                exit = action;
            }
            inTurn |= kind == ActionKind.END_TURN;
            canPlay |= kind == ActionKind.PLAY;
            if (kind != ActionKind.END_TURN && kind != ActionKind.ELECTIVE) {
                legal.set(options++, action);
            }
        }
        if (exit >= 0 && (actions >= ACTION_LIMIT || (inTurn && !canPlay))) {
            actions = 0;
            return exit;
        }
        actions++;
        return legal.get(rng.below(options));
    }
}
