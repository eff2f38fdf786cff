package cardclash.lab;

import cardclash.bots.Bots;
import cardclash.bots.Drafter;
import cardclash.bots.Drafters;
import cardclash.core.Game;
import cardclash.core.Playbook;
import java.util.Locale;
import java.util.function.Supplier;

/** The bots that {@code --bot} can name. */
enum BotKind {
    RANDOM,
    GREEDY,
    SEARCH,
    PRIORITY;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Only the priority bot asks for the {@code list} of items, best first. */
    <G extends Game<G>> BotMaker<G> maker(Playbook<G> book, Supplier<int[]> list) {
        return switch (this) {
            case RANDOM -> (index, seed) -> Bots.random(book, seed);
            case GREEDY -> (index, seed) -> Bots.greedy(book, seed);
            case SEARCH -> (index, seed) -> Bots.search(book, seed);
            case PRIORITY -> {
                Drafter<G> drafter = Drafters.priority(book, list.get());
                yield (index, seed) -> Bots.drafting(book, drafter, seed);
            }
        };
    }
}
