package cardclash.bots;

import cardclash.core.ActionKind;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Playbook;
import cardclash.core.Rng;

/** Play within a battle by rolling each action out to the end. Greedy's move stands unless another does better. */
final class Search<G extends Game<G>> implements Pilot.Policy<G> {
    private static final int RESAMPLES = 16;

    private final Tactics<G> tactics;
    private final Futures<G> futures;

    Search(Playbook<G> book) {
        tactics = new Tactics<>(book);
        futures = new Futures<>(book, 1);
    }

    @Override
    public int choose(G game, IntList options, Rng rng) {
        int greedy = tactics.choose(game);
        IntList actions = Options.distinct(game, Options.ofKind(game, options, ActionKind.PLAY))
                .copy();
        if (game.kind(greedy) != ActionKind.PLAY) {
            IntList choices = Options.some(
                    Options.distinct(game, Options.ofKind(game, options, ActionKind.CHOICE)), Tactics.MAX_CHOICES, rng);
            for (int i = 0; i < choices.size(); i++) {
                actions.add(choices.get(i));
            }
        }
        int exit = Options.exit(game, options);
        if (exit != Options.NONE) {
            actions.add(exit);
        }
        if (actions.contains(greedy)) {
            actions.removeAt(actions.indexOf(greedy));
        }
        actions.insert(0, greedy);
        Appraisal<G> appraisal = new Appraisal<>(futures, game, actions, rng.next());
        return appraisal.action(appraisal.challenge(RESAMPLES));
    }
}
