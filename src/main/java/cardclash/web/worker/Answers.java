package cardclash.web.worker;

import cardclash.bots.coach.Hint;
import cardclash.bots.coach.Review;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.core.playbook.CoachBook;
import cardclash.store.ModeCache;
import cardclash.store.RunFormat;
import cardclash.store.SavedRun;
import cardclash.web.coach.Advice;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/** Works out the answer to each question. It remembers nothing from one to the next. */
public final class Answers {
    /** A slow device gets the best move found by then. */
    private static final int HINT_MILLIS = 350;

    private static final int PROGRESS_MILLIS = 100;

    /** A mode as it is registered with the worker. */
    public record Coached<M extends Mode<G>, G extends Game<G>>(ModeCache<M> modes, Function<M, CoachBook<G>> books) {
        CoachBook<G> bookFor(SavedRun run) {
            return books.apply(modes.of(run.stack()));
        }
    }

    private final List<Coached<?, ?>> modes;
    private final DoubleSupplier millis;

    public Answers(List<Coached<?, ?>> modes, DoubleSupplier millis) {
        this.modes = modes;
        this.millis = millis;
    }

    public void answer(Question question, Consumer<Json> send) {
        try {
            send.accept(answer(question, modeOf(question), send));
        } catch (DataException e) {
            send.accept(Refusal.of(e));
        } catch (IllegalActionException e) {
            send.accept(Refusal.of(new DataException(String.valueOf(e.getMessage()))));
        }
    }

    private Coached<?, ?> modeOf(Question question) {
        for (Coached<?, ?> mode : modes) {
            if (mode.modes.rulebook().id().equals(question.mode().id())) {
                return mode;
            }
        }
        throw new IllegalArgumentException("The worker lacks " + question.mode().name());
    }

    private <G extends Game<G>> Json answer(Question question, Coached<?, G> mode, Consumer<Json> progress) {
        RunFormat<G> format = new RunFormat<>(mode.modes);
        Json document = Json.parse(question.run());
        if (question.kind() == Question.Kind.CHECK) {
            return format.read(document).toJson();
        }
        SavedRun run = SavedRun.read(document);
        return question.kind() == Question.Kind.HINT
                ? hint(mode.bookFor(run), format.open(run).game())
                : review(mode.bookFor(run), Replay.decode(run.replay()), progress);
    }

    private <G extends Game<G>> Json hint(CoachBook<G> book, G game) {
        double deadline = millis.getAsDouble() + HINT_MILLIS;
        Hint<G> hint = new Hint<>(book, game, () -> millis.getAsDouble() < deadline);
        return new Advice(hint.action(), hint.words(), hint.isAdvice()).toJson();
    }

    private <G extends Game<G>> Json review(CoachBook<G> book, Replay replay, Consumer<Json> progress) {
        double[] due = {0};
        return findings(Review.of(book, replay, soFar -> {
            if (millis.getAsDouble() >= due[0]) {
                due[0] = millis.getAsDouble() + PROGRESS_MILLIS;
                progress.accept(findings(soFar));
            }
        }));
    }

    private static Json findings(Review<?> review) {
        List<Findings.Chance> chances = new ArrayList<>();
        if (review.isCharted()) {
            for (Review.Chance point : review.chances()) {
                chances.add(new Findings.Chance(point.move(), point.stage(), percent(point.chance())));
            }
        }
        List<Findings.Mistake> mistakes = new ArrayList<>();
        for (Review.Mistake mistake : review.mistakes()) {
            mistakes.add(new Findings.Mistake(
                    mistake.move(),
                    mistake.stage(),
                    mistake.played(),
                    mistake.better(),
                    mistake.betterAction(),
                    percent(mistake.cost()),
                    percent(2 * mistake.noise())));
        }
        return new Findings(review.percentDone(), chances, mistakes).toJson();
    }

    private static int percent(double share) {
        return (int) (share * 100 + 0.5);
    }
}
