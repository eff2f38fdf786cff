package cardclash.bots.play;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Habits;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.Playbook;

/** A bot made of one policy for each sort of screen. It keeps the action limit, and shows them only resampled copies. */
public final class Pilot<G extends Game<G>> implements Bot<G> {
    /** Chooses among two or more options. */
    public interface Policy<G> {
        int choose(G resampled, IntList options, Rng rng);
    }

    private final Playbook<G> book;
    private final Policy<G> fighting;
    private final Policy<G> drafting;
    private final Policy<G> placing;
    private final Policy<G> otherwise;
    private final Rng rng;
    private final IntList options = new IntList();
    private String screen = "";
    private int actions;

    public Pilot(Playbook<G> book, Policy<G> fighting, Policy<G> drafting, Policy<G> placing, int seed) {
        this(book, fighting, drafting, placing, new Habits<>(book)::choose, seed);
    }

    public Pilot(
            Playbook<G> book,
            Policy<G> fighting,
            Policy<G> drafting,
            Policy<G> placing,
            Policy<G> otherwise,
            int seed) {
        this.book = book;
        this.fighting = fighting;
        this.drafting = drafting;
        this.placing = placing;
        this.otherwise = otherwise;
        rng = new Rng(seed);
    }

    @Override
    public int choose(G game) {
        if (!game.phaseId().equals(screen)) {
            screen = game.phaseId();
            actions = 0;
        }
        int exit = game.options(options);
        int action = ++actions >= ACTION_LIMIT && exit != Options.NONE ? exit : decide(game);
        if (action == exit) {
            actions = 0;
        }
        return action;
    }

    private int decide(G game) {
        if (options.size() == 1) {
            return options.get(0);
        }
        Policy<G> policy = book.inBattle(game)
                ? fighting
                : book.isDraft(game) ? drafting : book.isArranging(game) ? placing : otherwise;
        return policy.choose(Options.resampled(game, rng), options, rng);
    }
}
