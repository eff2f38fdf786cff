package cardclash.lab;

import cardclash.bots.coach.Hint;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.LookaheadAnalysis;
import cardclash.lab.analysis.PriorityAnalysis;
import java.util.Locale;
import java.util.Map;

/** The bots that {@code --bot} can name. */
enum BotKind {
    RANDOM,
    GREEDY,
    SEARCH,
    PRIORITY,
    HINT,
    LOOKAHEAD;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isFitted() {
        return this == PRIORITY || this == LOOKAHEAD;
    }

    /** A bot that needs a list or a model fits it in the {@code fitting} study. */
    <G extends Game<G>> BotMaker<G> maker(StudyBook<G> book, Map<String, Integer> options, Study<G> fitting) {
        Integer trials = options.get("trials");
        int resamples = options.getOrDefault("resamples", Bots.RESAMPLES);
        return switch (this) {
            case RANDOM -> (index, seed) -> Bots.random(book, seed);
            case GREEDY -> (index, seed) -> trials == null ? Bots.greedy(book, seed) : Bots.greedy(book, seed, trials);
            case SEARCH -> (index, seed) -> Bots.search(book, seed, resamples);
            case HINT -> (index, seed) -> Hint.follower(book);
            case LOOKAHEAD -> LookaheadAnalysis.bot(fitting, book);
            case PRIORITY -> {
                Drafter<G> drafter =
                        Drafters.priority(book, PriorityAnalysis.fit(fitting).order());
                yield (index, seed) -> Bots.drafting(book, drafter, seed);
            }
        };
    }
}
