package cardclash.bots.coach;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.play.Effort;
import cardclash.bots.play.Futures;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.CoachBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Looks back over a run: how the chance to win went, and which decisions cost the most. Every estimate starts from
 * resampled copies, so a decision is judged by what the player could see.
 */
public final class Review<G extends Game<G>> {
    /** The chance to win, from 0 to 1, before the numbered move. */
    public record Chance(int move, int stage, double chance) {}

    /** {@code cost} is the chance to win that was given away, and {@code noise} its standard error. */
    public record Mistake(
            int move, int stage, String played, String better, int betterAction, double cost, double noise) {}

    private static final int MISTAKES = 3;
    private static final int CHART_POINTS = 14;
    private static final int ALTERNATIVES = 6;
    private static final int SHORTLIST = 24;
    private static final int SUSPECTS = 6;
    /** Several suspects are tried, so one standard error more than the usual two is asked of each. */
    private static final double STANDARD_ERRORS = 3;

    private static final int ACTIONS_A_RUN = 10_000;

    /** Runs for each point of the chart, trials for a first and a second look at a move, and pairs of runs for a verdict. */
    private record Samples(int chart, int firstLook, int secondLook, int pairs) {}

    private final class Decision {
        final int move;
        final G state;
        final int played;
        int better;
        int suspicion;

        Decision(int move, G state, int played) {
            this.move = move;
            this.state = state;
            this.played = played;
        }
    }

    private final CoachBook<G> book;
    private final Futures<G> futures;
    private final Drafter<G> drafter;
    private final Rng rng = new Rng(1);
    private final List<Decision> decisions = new ArrayList<>();
    private final List<Chance> chances = new ArrayList<>();
    private final List<Mistake> mistakes = new ArrayList<>();
    private final Samples samples;
    private final Consumer<Review<G>> progress;
    private int percentDone;
    private boolean charted;

    /**
     * Reviews a run up to its win. The replay must be one that the book's mode can play.
     *
     * @param progress is shown the review as it grows
     */
    public static <G extends Game<G>> Review<G> of(CoachBook<G> book, Replay replay, Consumer<Review<G>> progress) {
        Review<G> review = new Review<>(book, progress);
        review.chart(review.follow(replay));
        review.findMistakes();
        return review;
    }

    private Review(CoachBook<G> book, Consumer<Review<G>> progress) {
        this.progress = progress;
        this.book = book;
        futures = new Futures<>(book, Effort.search(book, Effort.RESAMPLES).horizon());
        drafter = Drafters.seasoned(book);
        // Long runs get fewer of each, to finish in about the same time.
        samples = Effort.isLong(book) ? new Samples(20, 2, 12, 24) : new Samples(40, 8, 40, 80);
    }

    public int percentDone() {
        return percentDone;
    }

    public List<Chance> chances() {
        return Collections.unmodifiableList(chances);
    }

    /** The chart is finished long before the mistakes are. */
    public boolean isCharted() {
        return charted;
    }

    /** The costliest first. */
    public List<Mistake> mistakes() {
        return mistakes.subList(0, Math.min(MISTAKES, mistakes.size()));
    }

    /** Notes the run's decisions, and returns the last point of its chart. */
    private Chance follow(Replay replay) {
        G game = replay.play(book.mode(), 0);
        int move = 0;
        for (; move < replay.moves().size() && !game.won(); move++) {
            note(move, game, replay.moves().get(move));
        }
        return new Chance(move, game.stage(), game.won() ? 1 : 0);
    }

    private void note(int move, G game, int action) {
        IntList options = new IntList();
        game.options(options);
        if (options.size() > 1 && options.contains(action) && !book.choosesHero(game)) {
            decisions.add(new Decision(move, game.copy(), action));
        }
        int plays = game.cardPlays();
        game.apply(action, Events.NONE);
        if (game.cardPlays() < plays) {
            // What was undone was never decided.
            decisions.removeIf(decision -> decision.state.cardPlays() >= game.cardPlays()
                    && decision.state.kind(decision.played) == ActionKind.PLAY);
        }
    }

    private void chart(Chance end) {
        int points = Math.min(CHART_POINTS, decisions.size());
        for (int point = 0; point < points; point++) {
            Decision decision = decisions.get(point * decisions.size() / points);
            int[] wins = new int[samples.chart];
            for (int i = 0; i < wins.length; i++) {
                report(0, 20, point, points);
                wins[i] = playOut(decision.state, Options.NONE, rng.next());
            }
            chances.add(new Chance(decision.move, decision.state.stage(), mean(wins)));
        }
        chances.add(end);
        charted = true;
    }

    private void findMistakes() {
        for (int i = 0; i < decisions.size(); i++) {
            report(20, 60, i, decisions.size());
            screen(decisions.get(i));
        }
        List<Decision> shortlist = mostSuspect(decisions, SHORTLIST);
        for (int i = 0; i < shortlist.size(); i++) {
            report(60, 70, i, shortlist.size());
            lookAgain(shortlist.get(i));
        }
        List<Decision> suspects = mostSuspect(shortlist, SUSPECTS);
        for (int i = 0; i < suspects.size(); i++) {
            confirm(suspects.get(i), i, suspects.size());
        }
        percentDone = 100;
    }

    /** So much is done of a stage that fills the progress from one percentage to another. */
    private void report(int from, int to, int done, int total) {
        percentDone = from + (to - from) * done / total;
        progress.accept(this);
    }

    /** Tries each option as search would, which is cheaper than whole runs, to find where a closer look may pay. */
    private void screen(Decision decision) {
        IntList options = new IntList();
        decision.state.options(options);
        IntList others = Options.some(Options.distinct(book, decision.state, options), ALTERNATIVES, rng);
        int seed = rng.next();
        int played = firstLook(decision, decision.played, seed);
        for (int action : others.toArray()) {
            int gap = book.alike(decision.state, action, decision.played)
                    ? 0
                    : firstLook(decision, action, seed) - played;
            if (gap > decision.suspicion) {
                decision.suspicion = gap;
                decision.better = action;
            }
        }
    }

    private int firstLook(Decision decision, int action, int seed) {
        int total = 0;
        for (int i = 0; i < samples.firstLook; i++) {
            total += trial(decision, action, Rng.derive(seed, i));
        }
        return total;
    }

    private int trial(Decision decision, int action, int seed) {
        return futures.sample(decision.state, action, seed).score();
    }

    /** The widest of many gaps are mostly luck, so they are measured afresh. */
    private void lookAgain(Decision decision) {
        decision.suspicion = 0;
        for (int i = 0; i < samples.secondLook; i++) {
            int seed = rng.next();
            decision.suspicion += trial(decision, decision.better, seed) - trial(decision, decision.played, seed);
        }
    }

    private List<Decision> mostSuspect(List<Decision> among, int count) {
        List<Decision> suspects = new ArrayList<>(among);
        suspects.removeIf(decision -> decision.suspicion <= 0);
        suspects.sort((one, other) -> other.suspicion - one.suspicion);
        return suspects.subList(0, Math.min(count, suspects.size()));
    }

    /** Whole runs after either move, in pairs on seeds that the screening never saw. */
    private void confirm(Decision decision, int suspect, int suspects) {
        int[] better = new int[samples.pairs];
        int[] played = new int[better.length];
        for (int i = 0; i < better.length; i++) {
            report(70, 100, suspect * better.length + i, suspects * better.length);
            int seed = rng.next();
            better[i] = playOut(decision.state, decision.better, seed);
            played[i] = playOut(decision.state, decision.played, seed);
        }
        judge(decision, better, played);
    }

    private void judge(Decision decision, int[] better, int[] played) {
        double cost = mean(better) - mean(played);
        double squares = 0;
        for (int i = 0; i < better.length; i++) {
            double deviation = better[i] - played[i] - cost;
            squares += deviation * deviation;
        }
        double noise = Math.sqrt(squares / (better.length - 1) / better.length);
        if (cost > STANDARD_ERRORS * noise) {
            int place = 0;
            while (place < mistakes.size() && mistakes.get(place).cost() >= cost) {
                place++;
            }
            G state = decision.state;
            mistakes.add(
                    place,
                    new Mistake(
                            decision.move,
                            state.stage(),
                            state.describe(decision.played),
                            state.describe(decision.better),
                            decision.better,
                            cost,
                            noise));
        }
    }

    /** One run from the state to its end: 1 for a win, 0 for a loss. */
    private int playOut(G from, int first, int seed) {
        G game = Options.resampled(from, new Rng(seed));
        Bot<G> bot = Bots.drafting(book, drafter, ~seed);
        if (first != Options.NONE) {
            game.apply(first, Events.NONE);
        }
        for (int actions = 0; actions < ACTIONS_A_RUN && !game.over() && !game.won(); actions++) {
            game.apply(bot.choose(game), Events.NONE);
        }
        return game.won() ? 1 : 0;
    }

    private static double mean(int[] values) {
        double total = 0;
        for (int value : values) {
            total += value;
        }
        return total / values.length;
    }
}
