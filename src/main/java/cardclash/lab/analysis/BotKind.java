package cardclash.lab.analysis;

import cardclash.bots.coach.Hint;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Scout;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.BotRecipe;
import cardclash.lab.study.Study;
import java.util.Locale;

/** The bots that {@code --bot} can name. */
public enum BotKind implements BotRecipe {
    RANDOM,
    GREEDY,
    SEARCH,
    PRIORITY,
    HINT,
    LOOKAHEAD,
    SIMPLE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFitted() {
        return this == PRIORITY || this == LOOKAHEAD || this == SIMPLE;
    }

    @Override
    public <G extends Game<G>> BotMaker<G> maker(StudyBook<G> book, Study<G> fitting) {
        int trials = fitting.option("trials", Bots.TRIALS);
        int resamples = fitting.option("resamples", Bots.RESAMPLES);
        return switch (this) {
            case RANDOM -> (index, seed) -> Bots.random(book, seed);
            case GREEDY -> (index, seed) -> Bots.greedy(book, seed, trials);
            case SEARCH -> {
                Evaluation<G> evaluation = Evaluation.shipped(book);
                yield (index, seed) -> Bots.scouting(book, new Scout<>(evaluation)::choose, seed, resamples);
            }
            case HINT -> {
                Evaluation<G> evaluation = Evaluation.shipped(book);
                yield (index, seed) -> Hint.follower(evaluation);
            }
            case LOOKAHEAD -> LookaheadAnalysis.bot(fitting, book);
            case PRIORITY, SIMPLE -> {
                Drafter<G> drafter = Drafters.priority(book, PriorityAnalysis.list(fitting));
                yield (index, seed) ->
                        this == SIMPLE ? Bots.simple(book, drafter, seed) : Bots.drafting(book, drafter, seed);
            }
        };
    }
}
