package cardclash.web.worker;

import cardclash.bots.coach.Hint;
import cardclash.bots.judge.Judging;
import cardclash.bots.judge.Verdict;
import cardclash.bots.review.Finding;
import cardclash.bots.review.Reckoning;
import cardclash.bots.review.Review;
import cardclash.bots.value.Evaluation;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Replay;
import cardclash.core.pack.Pack;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.store.SavedRun;
import cardclash.web.coach.Advice;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Note;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Works out the answer to each question. Only each mode's latest rules are kept from one to the next. */
public final class Answers {
    /** A hint's work is counted, and takes far less than this. A very slow device gets the best move found by then. */
    private static final int HINT_MILLIS = 600;

    private static final int PROGRESS_MILLIS = 100;
    private static final int SOURCES = 6;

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
            if (mode.format().mode().is(question.mode())) {
                return mode;
            }
        }
        throw new IllegalArgumentException("The worker lacks " + question.mode().name());
    }

    private <G extends Game<G>> Json answer(Question question, Coached<?, G> mode, Consumer<Json> progress) {
        RunFormat<G> format = mode.format();
        return switch (question.kind()) {
            case CHECK -> format.read(Json.parse(question.run())).toJson();
            case PREPARE -> {
                mode.evaluation(format.today());
                yield Json.object();
            }
            case JUDGE -> judge(mode, Json.parse(question.run()), progress);
            case HINT -> {
                SavedRun run = SavedRun.read(Json.parse(question.run()));
                yield hint(mode.evaluation(run.stack()), format.open(run).game());
            }
            case REVIEW, RECKONING -> {
                Replay replay = Replay.decode(question.run());
                Evaluation<G> evaluation =
                        mode.evaluation(format.rules(replay).ruleset().packs());
                yield question.kind() == Question.Kind.REVIEW
                        ? review(evaluation, replay, question.mode(), progress)
                        : reckoning(Reckoning.of(evaluation.book(), replay));
            }
        };
    }

    private <G extends Game<G>> Json hint(Evaluation<G> evaluation, G game) {
        double deadline = millis.getAsDouble() + HINT_MILLIS;
        Hint<G> hint = new Hint<>(evaluation, game, () -> millis.getAsDouble() < deadline);
        return new Advice(hint.action(), hint.words(), hint.isAdvice()).toJson();
    }

    private <G extends Game<G>> Json review(
            Evaluation<G> evaluation, Replay replay, ModeName mode, Consumer<Json> progress) {
        double[] due = {0};
        return findings(
                Review.of(evaluation, replay, soFar -> {
                    if (millis.getAsDouble() >= due[0]) {
                        due[0] = millis.getAsDouble() + PROGRESS_MILLIS;
                        progress.accept(findings(soFar, mode));
                    }
                }),
                mode);
    }

    private Json judge(Coached<?, ?> mode, Json asked, Consumer<Json> send) {
        List<String> keys = new ArrayList<>();
        for (Json key : asked.get("keys").asList(0, Integer.MAX_VALUE)) {
            keys.add(key.asText(Integer.MAX_VALUE));
        }
        List<Verdict> news = new ArrayList<>();
        Judging.of(
                mode.bench(Pack.read("pack", asked.get("pack").asText(Integer.MAX_VALUE))),
                keys,
                Judging.USUAL_SEED,
                new Judging.Listener() {
                    private double due;

                    @Override
                    public void progress(int percent) {
                        if (millis.getAsDouble() >= due) {
                            due = millis.getAsDouble() + PROGRESS_MILLIS;
                            send.accept(verdicts(percent, news).flag(Question.MORE, true));
                            news.clear();
                        }
                    }

                    @Override
                    public void verdict(Verdict verdict) {
                        news.add(verdict);
                    }
                });
        return verdicts(100, news);
    }

    private static Json verdicts(int percent, List<Verdict> verdicts) {
        return Json.object().put("percent", percent).put("verdicts", Json.of(verdicts, Verdict::toJson));
    }

    private static Json findings(Review<?> review, ModeName mode) {
        List<Findings.Chance> chances = new ArrayList<>();
        for (Review.Chance point : review.chances()) {
            chances.add(new Findings.Chance(point.move(), point.stage(), (point.chance() + 5) / 10));
        }
        List<Findings.Mistake> mistakes = new ArrayList<>();
        for (Finding finding : review.findings()) {
            mistakes.add(new Findings.Mistake(
                    finding.heading(mode.stage()),
                    finding.certain(),
                    new Note(finding.move(), finding.text(), finding.line())));
        }
        String slips = review.smallerSlips() == 0
                ? ""
                : "Not listed: " + Text.count(review.smallerSlips(), "smaller slip") + ". ";
        String searched = review.turns() == 0
                ? ""
                : "Every order and target was tried in " + (review.turns() - review.turnsCutShort()) + " of "
                        + Text.count(review.turns(), "turn") + ". ";
        return new Findings(review.percentDone(), chances, mistakes, slips + searched).toJson();
    }

    private static Json reckoning(Reckoning reckoning) {
        List<Reckoning.Source> sources = reckoning.sources();
        int rest = 0;
        while (sources.size() > SOURCES - (rest > 0 ? 1 : 0)) {
            rest += sources.remove(sources.size() - 1).damage();
        }
        if (rest > 0) {
            sources.add(new Reckoning.Source("All else", rest));
        }
        return Json.object()
                .put("lastBlow", reckoning.lastBlow())
                .put(
                        "sources",
                        Json.of(
                                sources,
                                source ->
                                        Json.object().put("name", source.name()).put("damage", source.damage())));
    }
}
