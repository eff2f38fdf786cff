package cardclash.bots.play;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.RandomBot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.draft.Habits;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.Playbook;
import cardclash.core.playbook.StudyBook;

/** The bots. Each serves one run, and decides from resampled copies and its own seed alone. */
public final class Bots {
    /** Search's resamples for each move, unless it is given another number. */
    public static final int RESAMPLES = Effort.RESAMPLES;

    /** Greedy's trial battles for each option of a draft, unless it is given another number. */
    public static final int TRIALS = Effort.TRIALS;

    private Bots() {}

    public static <G extends Game<G>> Bot<G> random(Playbook<G> book, int seed) {
        return new RandomBot<>(seed);
    }

    /** Looks to the end of the turn, and drafts by trial battles. */
    public static <G extends Game<G>> Bot<G> greedy(Playbook<G> book, int seed) {
        return greedy(book, seed, Effort.TRIALS);
    }

    public static <G extends Game<G>> Bot<G> greedy(Playbook<G> book, int seed, int trialBattles) {
        Trials<G> trials = new Trials<>(book, Effort.greedy(trialBattles));
        return new Pilot<>(book, greedyPlay(book), trials::draft, trials::place, seed);
    }

    /** Looks to the end of the battle. It drafts by playing on or, in a long run, by the mode's {@link Ranking}. */
    public static <G extends Game<G>> Bot<G> search(Playbook<G> book, int seed) {
        return search(book, seed, Effort.RESAMPLES);
    }

    public static <G extends Game<G>> Bot<G> search(Playbook<G> book, int seed, int resamples) {
        return scouting(book, new Habits<>(book)::choose, seed, resamples);
    }

    /** Search, where {@code otherwise} makes the choices that take no item, such as that of a door. */
    public static <G extends Game<G>> Bot<G> scouting(
            Playbook<G> book, Pilot.Policy<G> otherwise, int seed, int resamples) {
        Trials<G> trials = new Trials<>(book, Effort.search(book, resamples));
        Pilot.Policy<G> drafting = Effort.isLong(book) ? Drafters.seasoned(book)::pick : trials::draft;
        return new Pilot<>(book, new Search<>(book, resamples), drafting, trials::place, otherwise, seed);
    }

    /** The drafter drafts; search plays and places charms. */
    public static <G extends Game<G>> Bot<G> search(Playbook<G> book, Drafter<G> drafter, int seed, int resamples) {
        Trials<G> trials = new Trials<>(book, Effort.search(book, resamples));
        return new Pilot<>(book, new Search<>(book, resamples), drafter::pick, trials::place, seed);
    }

    /** The drafter drafts; greedy plays and places charms. */
    public static <G extends Game<G>> Bot<G> drafting(Playbook<G> book, Drafter<G> drafter, int seed) {
        return new Pilot<>(
                book, greedyPlay(book), drafter::pick, new Trials<>(book, Effort.greedy(Effort.TRIALS))::place, seed);
    }

    /** As {@link #drafting}, but many times as fast where there are charms, which it places anywhere. */
    public static <G extends Game<G>> Bot<G> hasty(Playbook<G> book, Drafter<G> drafter, int seed) {
        return new Pilot<>(book, greedyPlay(book), drafter::pick, Futures::placeAnywhere, seed);
    }

    /** The policy makes every choice between battles; greedy plays and places charms. */
    public static <G extends Game<G>> Bot<G> choosing(Playbook<G> book, Pilot.Policy<G> policy, int seed) {
        return new Pilot<>(
                book, greedyPlay(book), policy, new Trials<>(book, Effort.greedy(Effort.TRIALS))::place, policy, seed);
    }

    /** The drafter drafts, and battles are played without a thought. */
    public static <G extends Game<G>> Bot<G> simple(StudyBook<G> book, Drafter<G> drafter, int seed) {
        return new Pilot<>(
                book,
                (game, options, rng) -> book.obviousMove(game, options),
                drafter::pick,
                Futures::placeAnywhere,
                seed);
    }

    /** The drafter drafts; every playable card is played and every charm placed, so that a harmful one shows. */
    public static <G extends Game<G>> Bot<G> reckless(Playbook<G> book, Drafter<G> drafter, int seed) {
        return new Pilot<>(book, Bots::playAnything, drafter::pick, Futures::placeAnywhere, seed);
    }

    private static <G extends Game<G>> Pilot.Policy<G> greedyPlay(Playbook<G> book) {
        Tactics<G> tactics = new Tactics<>(book);
        return (game, options, rng) -> tactics.choose(game);
    }

    private static <G extends Game<G>> int playAnything(G game, IntList options, Rng rng) {
        IntList plays = Options.ofKind(game, options, ActionKind.PLAY);
        if (!plays.isEmpty()) {
            return plays.get(rng.below(plays.size()));
        }
        int exit = Options.exit(game, options);
        return exit == Options.NONE ? options.get(0) : exit;
    }
}
