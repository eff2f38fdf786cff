package cardclash.store;

import cardclash.Modes;
import cardclash.core.data.IntList;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;

/** A Signal Forge run of any length: it plays a card and takes it back, over and over. */
public final class Marathon {
    public static final String SEED = "marathon";

    private Marathon() {}

    public static int next(ForgeRun run) {
        IntList legal = new IntList();
        run.legal(legal);
        if (run.phase == Phase.COMBAT) {
            for (int action : legal.toArray()) {
                if (Actions.verb(action) == Actions.Verb.UNDO) {
                    return action;
                }
            }
            for (int action : legal.toArray()) {
                if (run.kind(action) == ActionKind.PLAY && canTakeBack(run.after(action))) {
                    return action;
                }
            }
        }
        return legal.get(0);
    }

    private static boolean canTakeBack(ForgeRun run) {
        IntList legal = new IntList();
        run.legal(legal);
        for (int action : legal.toArray()) {
            if (Actions.verb(action) == Actions.Verb.UNDO) {
                return true;
            }
        }
        return false;
    }

    public static Replay of(int moves) {
        ForgeRun run = Modes.FORGE.start(Seeds.of(SEED));
        IntList made = new IntList();
        while (made.size() < moves) {
            made.add(next(run));
            run.apply(made.get(made.size() - 1), Events.NONE);
        }
        return new Replay("forge", Modes.FORGE.ruleset().version(), SEED, made);
    }
}
