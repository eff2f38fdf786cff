package cardclash.bots.play;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.playbook.BattleBook;
import cardclash.core.playbook.Playbook;

/** Play within a battle by rolling each action out to the end. Greedy's move stands unless another does better. */
public final class Search<G extends Game<G>> implements Pilot.Policy<G> {

    /** A move that wins this many resamples running without a scratch is not worth challenging. */
    private static final int FLAWLESS = 2;

    private final Playbook<G> book;
    private final Tactics<G> tactics;
    private final Futures<G> futures;

    private final int resamples;

    Search(Playbook<G> book, int resamples) {
        this.book = book;
        this.resamples = resamples;
        tactics = new Tactics<>(book);
        futures = new Futures<>(book, 1);
    }

    @Override
    public int choose(G game, IntList options, Rng rng) {
        int greedy = tactics.choose(game);
        if (isFlawless(game, greedy, rng)) {
            return greedy;
        }
        Appraisal<G> appraisal =
                new Appraisal<>(futures, game, contenders(book, game, options, greedy, rng), rng.next());
        return appraisal.action(appraisal.challenge(resamples));
    }

    /** Greedy's move, then those that may challenge it. */
    public static <G extends Game<G>> IntList contenders(
            BattleBook<G> book, G game, IntList options, int greedy, Rng rng) {
        IntList actions = Options.distinct(book, game, Options.ofKind(game, options, ActionKind.PLAY))
                .copy();
        if (game.kind(greedy) != ActionKind.PLAY) {
            IntList choices = Options.some(
                    Options.distinct(book, game, Options.ofKind(game, options, ActionKind.CHOICE)),
                    Tactics.MAX_CHOICES,
                    rng);
            for (int i = 0; i < choices.size(); i++) {
                actions.add(choices.get(i));
            }
        }
        // With several cards in reach, stopping can be weighed after the next of them.
        int exit = Options.exit(game, options);
        if (exit != Options.NONE && actions.size() < 2) {
            actions.add(exit);
        }
        if (actions.contains(greedy)) {
            actions.removeAt(actions.indexOf(greedy));
        }
        actions.insert(0, greedy);
        return actions;
    }

    private boolean isFlawless(G game, int action, Rng rng) {
        for (int i = 0; i < FLAWLESS; i++) {
            if (futures.sample(game, action, rng.next()).score() < Tactics.WIN + book.ownHealth(game)) {
                return false;
            }
        }
        return true;
    }
}
