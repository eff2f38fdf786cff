package cardclash.browser;

import cardclash.bots.Bot;
import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.Mode;
import cardclash.core.Seeds;
import java.util.ArrayList;
import java.util.List;

/** A run played on the JVM, to be played again in the browser. */
record Script<G extends Game<G>>(String seed, List<Integer> moves, G end) {
    static <G extends Game<G>> Script<G> of(Mode<G> rules, String seed, Bot<G> bot) {
        G game = rules.start(Seeds.of(seed));
        List<Integer> moves = new ArrayList<>();
        while (!game.over()) {
            int action = bot.choose(game);
            moves.add(action);
            game.apply(action, Events.NONE);
        }
        return new Script<>(seed, moves, game);
    }
}
