package cardclash.bots.play;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.BattleBook;
import cardclash.core.playbook.Playbook;
import java.util.ArrayList;
import java.util.List;

/**
 * What each action is worth, estimated one resample at a time, so that a caller can stop, show the figures and go on.
 * A won battle scores 1 to 1.5, by the health left; a lost one -1.5 to -1, by the enemy's. Options are numbered from 0.
 */
public final class Appraisal<G extends Game<G>> {
    /** Fewer resamples than this say too little to drop an option. */
    private static final int FIRST_CUT = 2;

    private static final double CLEAR_ERRORS = 2;

    /** Plays one option out. The same seed gives every option the same hidden facts. */
    public interface Sampler {
        Futures.Sample sample(int option, int seed);
    }

    private final BattleBook<G> book;
    private final Sampler sampler;
    private final G game;
    private final IntList actions;
    private final int seed;
    private final List<IntList> scores = new ArrayList<>();
    private final List<List<Futures.Tale>> tales = new ArrayList<>();

    /** The options still being sampled. */
    private final IntList running = new IntList();

    private int resamples;

    /** The place in {@link #running} of the option that is sampled next. */
    private int turn;

    private int samples;

    public Appraisal(Futures<G> futures, G game, IntList actions, int seed) {
        this(futures.book, game, actions, (option, each) -> futures.sample(game, actions.get(option), each), seed);
    }

    /** {@code actions} holds the first move of each option. */
    public Appraisal(BattleBook<G> book, G game, IntList actions, Sampler sampler, int seed) {
        this.book = book;
        this.sampler = sampler;
        this.game = game;
        this.actions = actions;
        this.seed = seed;
        for (int option = 0; option < actions.size(); option++) {
            scores.add(new IntList());
            tales.add(new ArrayList<>());
            running.add(option);
        }
    }

    /** Begins on every distinct action that a bot could take in a game that is not over. The game may change afterwards. */
    public static <G extends Game<G>> Appraisal<G> of(Playbook<G> book, G game, int seed) {
        IntList options = new IntList();
        game.options(options);
        return new Appraisal<>(
                new Futures<>(book, Effort.search(book, Effort.RESAMPLES).horizon()),
                game.copy(),
                Options.distinct(book, game, options),
                seed);
    }

    /** Plays every option out once more, all against the same hidden facts. */
    public void refine() {
        boolean whole = false;
        while (!whole) {
            whole = advance();
        }
    }

    /** Plays one option's sample, and returns whether every option has now had this resample. */
    private boolean advance() {
        int option = running.get(turn);
        Futures.Sample sample = sampler.sample(option, Rng.derive(seed, resamples));
        scores.get(option).add(sample.score());
        tales.get(option).add(sample.tale());
        samples++;
        turn++;
        if (turn < running.size()) {
            return false;
        }
        turn = 0;
        resamples++;
        return true;
    }

    /** How each of the option's resamples went. */
    public List<Futures.Tale> tales(int option) {
        return tales.get(option);
    }

    /** Finished samples, of all options together. */
    public int samples() {
        return samples;
    }

    public int resamples() {
        return resamples;
    }

    public int size() {
        return actions.size();
    }

    public int action(int option) {
        return actions.get(option);
    }

    /** The option that stands for a legal action, which may be a duplicate of it; -1 for an elective one. */
    public int optionOf(int action) {
        return Options.placeOfAlike(book, game, actions, action);
    }

    /** The mean score; 0 before the first resample. */
    public double value(int option) {
        return mean(scores.get(option));
    }

    /** Infinite before the second resample. */
    public double standardError(int option) {
        return standardError(scores.get(option));
    }

    /** How much better one option is than another. */
    public double lead(int option, int other) {
        return mean(differences(option, other));
    }

    /** The standard error of {@link #lead}. Shared resamples make it smaller than the options' own errors suggest. */
    public double leadError(int option, int other) {
        return standardError(differences(option, other));
    }

    /** The option of the highest value. Ties go to playing a card, then to the first. */
    public int best() {
        int best = running.get(0);
        for (int i = 1; i < running.size(); i++) {
            int option = running.get(i);
            double lead = lead(option, best);
            if (lead > 0 || (lead == 0 && plays(option) && !plays(best))) {
                best = option;
            }
        }
        return best;
    }

    /** The best option within a budget of resamples. */
    int race(int budget) {
        boolean more = true;
        while (more) {
            more = raceOn(budget);
        }
        return best();
    }

    /** One step of a race, or false once it is over. After a quarter of it, and after half, the worse half drops out. */
    public boolean raceOn(int budget) {
        if (resamples >= budget || running.size() < 2) {
            return false;
        }
        int firstCut = Math.max(FIRST_CUT, budget / 4);
        if (advance() && resamples % firstCut == 0 && Integer.bitCount(resamples / firstCut) == 1) {
            keep(Math.max(2, (running.size() + 1) / 2));
        }
        return true;
    }

    /** Option 0, unless another proves better. */
    int challenge(int budget) {
        boolean more = true;
        while (more) {
            more = challengeOn(budget);
        }
        return best();
    }

    /** One step of a challenge, or false once it is over. Those that trail option 0, or merely match it, drop out. */
    public boolean challengeOn(int budget) {
        if (resamples >= budget || running.size() < 2) {
            return false;
        }
        if (!advance()) {
            return true;
        }
        for (int i = running.size() - 1; i > 0; i--) {
            double lead = lead(running.get(i), 0);
            if (lead == 0 || (lead < 0 && resamples >= FIRST_CUT)) {
                running.removeAt(i);
            }
        }
        int best = best();
        return resamples < 2 * FIRST_CUT || lead(best, 0) <= CLEAR_ERRORS * leadError(best, 0);
    }

    private void keep(int count) {
        while (running.size() > count) {
            int worst = 0;
            for (int i = 1; i < running.size(); i++) {
                worst = value(running.get(i)) <= value(running.get(worst)) ? i : worst;
            }
            running.removeAt(worst);
        }
    }

    private boolean plays(int option) {
        return game.kind(action(option)) == ActionKind.PLAY;
    }

    private IntList differences(int option, int other) {
        IntList differences = new IntList();
        for (int i = 0;
                i < Math.min(scores.get(option).size(), scores.get(other).size());
                i++) {
            differences.add(scores.get(option).get(i) - scores.get(other).get(i));
        }
        return differences;
    }

    private static double mean(IntList values) {
        double sum = 0;
        for (int i = 0; i < values.size(); i++) {
            sum += values.get(i);
        }
        return sum / Math.max(1, values.size()) / Tactics.WIN;
    }

    private static double standardError(IntList values) {
        if (values.size() < 2) {
            return Double.POSITIVE_INFINITY;
        }
        double mean = mean(values);
        double squares = 0;
        for (int i = 0; i < values.size(); i++) {
            double deviation = (double) values.get(i) / Tactics.WIN - mean;
            squares += deviation * deviation;
        }
        return Math.sqrt(squares / (values.size() - 1) / values.size());
    }
}
