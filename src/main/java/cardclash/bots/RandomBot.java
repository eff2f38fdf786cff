package cardclash.bots;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;

/** Chooses uniformly, but ends its turn only when no card can be played, and never undoes or gives up. */
public final class RandomBot<G extends Game<G>> implements Bot<G> {
    private final Rng rng;
    private final IntList options = new IntList();
    private String screen = "";
    private int actions;

    public RandomBot(int seed) {
        rng = new Rng(seed);
    }

    @Override
    public int choose(G game) {
        String phase = game.phaseId();
        if (!phase.equals(screen)) {
            screen = phase;
            actions = 0;
        }
        int exit = game.options(options);
        boolean inTurn = exit >= 0 && game.kind(exit) == ActionKind.END_TURN;
        if (exit >= 0 && (actions >= ACTION_LIMIT || (inTurn && game.kind(options.get(0)) != ActionKind.PLAY))) {
            actions = 0;
            return exit;
        }
        actions++;
        return options.get(rng.below(options.size() - (inTurn ? 1 : 0)));
    }
}
