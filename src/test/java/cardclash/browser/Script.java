package cardclash.browser;

import cardclash.bots.Bot;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Seeds;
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
