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
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks back over a run: how the chance to win went, and which decisions cost the most. Every estimate starts from
 * resampled copies, so a decision is judged by what the player could see. The work comes in small steps.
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
    private final List<BooleanSupplier> jobs = new ArrayList<>();
    private final Samples samples;

    private final int expectedJobs;
    private int nextJob;
    private boolean charted;
    private Futures<G>.@Nullable Sample underWay;

    /** The replay must be one that the book's mode can play. A run is reviewed up to its win. */
    public Review(CoachBook<G> book, Replay replay) {
        this.book = book;
        futures = new Futures<>(book, Effort.search(book, Effort.RESAMPLES).horizon());
        drafter = Drafters.seasoned(book);
        G game = replay.play(book.mode(), 0);
        int move = 0;
        for (; move < replay.moves().size() && !game.won(); move++) {
            note(move, game, replay.moves().get(move));
        }
        // Long runs get fewer of each, to finish in about the same time.
        samples = Effort.isLong(book) ? new Samples(20, 2, 12, 24) : new Samples(40, 8, 40, 80);
        int points = Math.min(CHART_POINTS, decisions.size());
        for (int i = 0; i < points; i++) {
            chart(decisions.get(i * decisions.size() / points));
        }
        Chance end = new Chance(move, game.stage(), game.won() ? 1 : 0);
        then(() -> {
            chances.add(end);
            charted = true;
        });
        for (Decision decision : decisions) {
            screen(decision);
        }
        then(this::lookAgain);
        expectedJobs = jobs.size() + SHORTLIST * 2 * samples.secondLook + SUSPECTS * 2 * samples.pairs;
    }

    /** Does a little more, and returns whether any is left. */
    public boolean step() {
        if (nextJob < jobs.size() && jobs.get(nextJob).getAsBoolean()) {
            nextJob++;
        }
        return nextJob < jobs.size();
    }

    public int percentDone() {
        return nextJob == jobs.size() ? 100 : Math.min(99, 100 * nextJob / expectedJobs);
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

    private void note(int move, G game, int action) {
        IntList options = new IntList();
        Options.list(game, options);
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

    private void chart(Decision decision) {
        int[] wins = new int[samples.chart];
        for (int i = 0; i < wins.length; i++) {
            playOut(decision.state, Options.NONE, rng.next(), wins, i);
        }
        then(() -> chances.add(new Chance(decision.move, decision.state.stage(), mean(wins))));
    }

    /** Tries each option as search would, which is cheaper than whole runs, to find where a closer look may pay. */
    private void screen(Decision decision) {
        IntList options = new IntList();
        Options.list(decision.state, options);
        IntList others = Options.some(Options.distinct(book, decision.state, options), ALTERNATIVES, rng);
        int seed = rng.next();
        int[] played = {0};
        firstLook(decision, decision.played, seed, score -> played[0] += score);
        for (int action : others.toArray()) {
            if (book.alike(decision.state, action, decision.played)) {
                continue;
            }
            int[] other = {0};
            firstLook(decision, action, seed, score -> other[0] += score);
            then(() -> {
                if (other[0] - played[0] > decision.suspicion) {
                    decision.suspicion = other[0] - played[0];
                    decision.better = action;
                }
            });
        }
    }

    private void firstLook(Decision decision, int action, int seed, IntConsumer scored) {
        for (int i = 0; i < samples.firstLook; i++) {
            trial(decision, action, Rng.derive(seed, i), scored);
        }
    }

    /** Queues one of search's trials. */
    private void trial(Decision decision, int action, int seed, IntConsumer scored) {
        jobs.add(() -> {
            if (underWay == null) {
                underWay = futures.begin(decision.state, action, seed);
            }
            if (underWay.step()) {
                return false;
            }
            scored.accept(underWay.score());
            underWay = null;
            return true;
        });
    }

    /** The widest of many gaps are mostly luck, so they are measured afresh. */
    private void lookAgain() {
        List<Decision> shortlist = mostSuspect(decisions, SHORTLIST);
        for (Decision decision : shortlist) {
            decision.suspicion = 0;
            for (int i = 0; i < samples.secondLook; i++) {
                int seed = rng.next();
                trial(decision, decision.better, seed, score -> decision.suspicion += score);
                trial(decision, decision.played, seed, score -> decision.suspicion -= score);
            }
        }
        then(() -> mostSuspect(shortlist, SUSPECTS).forEach(this::confirm));
    }

    private List<Decision> mostSuspect(List<Decision> among, int count) {
        List<Decision> suspects = new ArrayList<>(among);
        suspects.removeIf(decision -> decision.suspicion <= 0);
        suspects.sort((one, other) -> other.suspicion - one.suspicion);
        return suspects.subList(0, Math.min(count, suspects.size()));
    }

    /** Whole runs after either move, in pairs on seeds that the screening never saw. */
    private void confirm(Decision decision) {
        int[] better = new int[samples.pairs];
        int[] played = new int[better.length];
        for (int i = 0; i < better.length; i++) {
            int seed = rng.next();
            playOut(decision.state, decision.better, seed, better, i);
            playOut(decision.state, decision.played, seed, played, i);
        }
        then(() -> judge(decision, better, played));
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

    /** Queues one run from the state to its end, which writes 1 for a win into {@code wins[index]}. */
    private void playOut(G from, int first, int seed, int[] wins, int index) {
        jobs.add(new BooleanSupplier() {
            private @Nullable G game;
            private @Nullable Bot<G> bot;
            private int actions;

            @Override
            public boolean getAsBoolean() {
                if (game == null || bot == null) {
                    game = Options.resampled(from, new Rng(seed));
                    bot = Bots.drafting(book, drafter, ~seed);
                    if (first != Options.NONE) {
                        game.apply(first, Events.NONE);
                    }
                }
                if (game.over() || game.won() || actions++ == ACTIONS_A_RUN) {
                    wins[index] = game.won() ? 1 : 0;
                    game = null;
                    bot = null;
                    return true;
                }
                game.apply(bot.choose(game), Events.NONE);
                return false;
            }
        });
    }

    private void then(Runnable job) {
        jobs.add(() -> {
            job.run();
            return true;
        });
    }

    private static double mean(int[] values) {
        double total = 0;
        for (int value : values) {
            total += value;
        }
        return total / values.length;
    }
}
