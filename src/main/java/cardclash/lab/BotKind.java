package cardclash.lab;

import cardclash.bots.Bots;
import cardclash.bots.Drafter;
import cardclash.bots.Drafters;
import cardclash.bots.Hint;
import cardclash.core.Game;
import cardclash.core.Playbook;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** The bots that {@code --bot} can name. */
enum BotKind {
    RANDOM,
    GREEDY,
    SEARCH,
    PRIORITY,
    HINT;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Only the priority bot asks for the {@code list} of items, best first. */
    <G extends Game<G>> BotMaker<G> maker(Playbook<G> book, Map<String, Integer> options, Supplier<int[]> list) {
        Integer trials = options.get("trials");
        Integer resamples = options.get("resamples");
        return switch (this) {
            case RANDOM -> (index, seed) -> Bots.random(book, seed);
            case GREEDY -> (index, seed) -> trials == null ? Bots.greedy(book, seed) : Bots.greedy(book, seed, trials);
            case SEARCH ->
                (index, seed) -> resamples == null ? Bots.search(book, seed) : Bots.search(book, seed, resamples);
            case HINT -> (index, seed) -> Hint.follower(book);
            case PRIORITY -> {
                Drafter<G> drafter = Drafters.priority(book, list.get());
                yield (index, seed) -> Bots.drafting(book, drafter, seed);
            }
        };
    }
}
