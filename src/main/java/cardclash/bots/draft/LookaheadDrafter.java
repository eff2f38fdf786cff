package cardclash.bots.draft;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.DraftBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Drafts by a shallow search. Its own picks maximise, the offers between them are drawn on scrambled copies, and a
 * {@link DeckValue} scores the leaves. Simulated runs then settle the choice among the best options. It counts its
 * work, so each run gets its own.
 */
public final class LookaheadDrafter<G extends Game<G>> implements Drafter<G> {
    /** A simulation that has not ended by now is scored where it stands. */
    private static final int SIMULATION_ACTIONS = 10_000;

    /**
     * How hard to search.
     *
     * @param drafts how many picks deep to search, this one included
     * @param draws offers drawn for each later pick
     * @param finalists how many of the best options go on to simulated runs
     * @param rollouts simulated runs for each finalist
     * @param worst whether to expect the worst of the offers drawn, in place of their mean
     */
    public record Budget(int drafts, int draws, int finalists, int rollouts, boolean worst) {}

    private final DraftBook<G> book;
    private final DeckValue value;
    private final Budget budget;
    private final Drafter<G> shortSighted;
    private final BiFunction<Drafter<G>, Integer, Bot<G>> player;
    private int decisions;
    private int simulations;

    /** {@code player} makes the bot of a simulated run from a drafter and a seed. */
    public LookaheadDrafter(
            DraftBook<G> book, DeckValue value, Budget budget, BiFunction<Drafter<G>, Integer, Bot<G>> player) {
        this.player = player;
        this.book = book;
        this.value = value;
        this.budget = budget;
        shortSighted = Drafters.byValue(book, value);
    }

    /** Picks so far that had more than one option. */
    public int decisions() {
        return decisions;
    }

    /** Offers drawn and runs simulated so far. */
    public int simulations() {
        return simulations;
    }

    @Override
    public int pick(G game, IntList options, Rng rng) {
        if (options.size() == 1) {
            return options.get(0);
        }
        decisions++;
        int usual = shortSighted.pick(game, options, rng);
        IntList finalists = finalists(game, options, usual, rng.next());
        return finalists.size() == 1 || budget.rollouts() == 0
                ? finalists.get(0)
                : playOff(game, finalists, rng.next());
    }

    /** Best first. The usual pick wins ties and always stays in, because a deck's value says nothing of resting. */
    private IntList finalists(G game, IntList options, int usual, int seed) {
        IntList left = candidates(game, options, usual);
        List<Double> worths = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            worths.add(search(game, left.get(i), budget.drafts(), book.battlesWon(game) + 1, seed));
        }
        IntList best = new IntList();
        while (best.size() < budget.finalists() && !left.isEmpty()) {
            int top = worths.indexOf(Collections.max(worths));
            worths.remove(top);
            best.add(left.removeAt(top));
        }
        if (best.size() > 1 && !best.contains(usual)) {
            best.set(best.size() - 1, usual);
        }
        return best;
    }

    /** A shop may list a hundred ways to tend the deck, which a deck's value can hardly tell apart. */
    private IntList candidates(G game, IntList options, int first) {
        IntList candidates = new IntList();
        if (first != Options.NONE) {
            candidates.add(first);
        }
        int exit = Options.exit(game, options);
        for (int i = 0; i < options.size(); i++) {
            int option = options.get(i);
            if (option != first && (option == exit || book.itemTaken(game, option) >= 0)) {
                candidates.add(option);
            }
        }
        return candidates;
    }

    /** Every leaf is valued from the root's battle number, so that leaves of different depths compare. */
    private double search(G game, int option, int drafts, int battle, int seed) {
        double sum = 0;
        double lowest = Double.POSITIVE_INFINITY;
        int offers = 0;
        for (int draw = 0; drafts > 1 && draw < budget.draws(); draw++) {
            int drawSeed = Rng.derive(seed, draw);
            G next = simulate(game, option, drawSeed, true);
            // A run that ends on the way shows no offer. The simulated runs weigh that risk.
            if (!next.over()) {
                double worth = bestReply(next, drafts - 1, battle, drawSeed);
                sum += worth;
                lowest = Math.min(lowest, worth);
                offers++;
            }
        }
        if (offers == 0) {
            return leaf(imagine(game, option, seed), battle);
        }
        return budget.worst() ? lowest : sum / offers;
    }

    private double bestReply(G game, int drafts, int battle, int seed) {
        IntList legal = new IntList();
        game.legal(legal);
        IntList replies = candidates(game, legal, Options.NONE);
        double best = replies.isEmpty() ? leaf(game, battle) : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < replies.size(); i++) {
            best = Math.max(best, search(game, replies.get(i), drafts, battle, seed));
        }
        return best;
    }

    private double leaf(G game, int battle) {
        IntList held = new IntList();
        book.holdings(game, held);
        int[] copies = new int[book.items().size()];
        for (int i = 0; i < held.size(); i++) {
            copies[held.get(i)]++;
        }
        return value.of(copies, battle);
    }

    /** So few runs are noisy, so the search's favourite stands unless another leads it by over a standard error. */
    private int playOff(G game, IntList finalists, int seed) {
        double[] favourite = outcomes(game, finalists.get(0), seed);
        int choice = finalists.get(0);
        double bestLead = 0;
        for (int i = 1; i < finalists.size(); i++) {
            double lead = cautiousLead(outcomes(game, finalists.get(i), seed), favourite);
            if (lead > bestLead) {
                bestLead = lead;
                choice = finalists.get(i);
            }
        }
        return choice;
    }

    /** The sum of the paired gaps, less its standard error were the two options equally good. */
    private static double cautiousLead(double[] challenger, double[] favourite) {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < challenger.length; i++) {
            double gap = challenger[i] - favourite[i];
            sum += gap;
            squares += gap * gap;
        }
        return sum - Math.sqrt(squares);
    }

    /** 1 for a won run, plus the share of battles won, which tells lost runs apart. */
    private double[] outcomes(G game, int option, int seed) {
        double[] outcomes = new double[budget.rollouts()];
        for (int i = 0; i < outcomes.length; i++) {
            G end = simulate(game, option, Rng.derive(seed, i), false);
            outcomes[i] = (end.won() ? 1 : 0) + (double) book.battlesWon(end) / book.battles();
        }
        return outcomes;
    }

    private G simulate(G game, int option, int seed, boolean untilDraft) {
        simulations++;
        G world = imagine(game, option, seed);
        Bot<G> bot = player.apply(shortSighted, Rng.derive(seed, 0));
        for (int step = 0; step < SIMULATION_ACTIONS && !world.over() && !(untilDraft && book.isDraft(world)); step++) {
            world.apply(bot.choose(world), Events.NONE);
        }
        return world;
    }

    private G imagine(G game, int option, int seed) {
        G world = game.copy();
        world.scrambleHidden(new Rng(seed));
        world.apply(option, Events.NONE);
        return world;
    }
}
