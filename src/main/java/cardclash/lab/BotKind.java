package cardclash.lab;

import cardclash.bots.Bot;
import cardclash.bots.RandomBot;
import cardclash.core.Game;
import java.util.Locale;

/** The bots that {@code --bot} can name. */
enum BotKind {
    RANDOM;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    <G extends Game<G>> Bot<G> create(int seed) {
        return switch (this) {
            case RANDOM -> new RandomBot<>(seed);
        };
    }
}
