package cardclash.bots.turn;

import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import java.util.ArrayList;
import java.util.List;

/** Puts moves into words. */
public final class Lines {
    private static final String PLAY = "Play ";

    private Lines() {}

    /** "Guard, then Strike twice". An End Turn after other moves goes without saying. */
    public static <G extends Game<G>> String words(G start, IntList moves) {
        G game = start.copy();
        List<String> steps = new ArrayList<>();
        String last = "";
        int times = 0;
        for (int i = 0; i < moves.size() && (i == 0 || game.kind(moves.get(i)) != ActionKind.END_TURN); i++) {
            String step = game.describe(moves.get(i));
            times = step.equals(last) ? times + 1 : 1;
            last = step;
            if (times > 1) {
                steps.remove(steps.size() - 1);
            }
            step = step.startsWith(PLAY)
                    ? step.substring(PLAY.length())
                    : steps.isEmpty() ? step : Text.uncapitalised(step);
            steps.add(step + (times == 1 ? "" : times == 2 ? " twice" : " " + times + " times"));
            game.apply(moves.get(i), Events.NONE);
        }
        String end = steps.remove(steps.size() - 1);
        return steps.isEmpty() ? end : String.join(", ", steps) + ", then " + end;
    }
}
