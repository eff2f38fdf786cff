package cardclash.bots.play;

import cardclash.bots.Options;
import cardclash.bots.draft.Habits;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.Playbook;

/** Drafts and places charms by playing out each option. It remembers a shop's verdicts, so each run needs its own. */
public final class Trials<G extends Game<G>> {
    private final Playbook<G> book;
    private final Effort effort;
    private final Futures<G> ahead;
    private final Futures<G> nextBattle;
    private final Habits<G> habits;

    /** The items worth buying in the shop last seen, best first. */
    private final IntList wanted = new IntList();

    private int shopStage = -1;

    public Trials(Playbook<G> book, Effort effort) {
        this.book = book;
        this.effort = effort;
        ahead = new Futures<>(book, effort.horizon());
        nextBattle = new Futures<>(book, 1);
        habits = new Habits<>(book);
    }

    int draft(G game, IntList options, Rng rng) {
        int exit = Options.exit(game, options);
        if (exit != Options.NONE && !book.picksAreFree()) {
            return shop(game, options, exit, rng);
        }
        Appraisal<G> appraisal = picks(game, options, rng);
        return appraisal.action(appraisal.race(effort.trials()));
    }

    public Appraisal<G> picks(G game, IntList options, Rng rng) {
        return new Appraisal<>(ahead, game, Options.distinct(book, game, options), rng.next());
    }

    int place(G game, IntList options, Rng rng) {
        Appraisal<G> appraisal = placements(game, options, rng);
        return appraisal.action(appraisal.race(effort.trials()));
    }

    public Appraisal<G> placements(G game, IntList options, Rng rng) {
        IntList placements = Options.distinct(book, game, Options.placements(game, options));
        IntList compared = Options.some(placements, effort.placements(), rng);
        compared.add(Options.exit(game, options));
        return new Appraisal<>(nextBattle, game, compared, rng.next());
    }

    /** The shelf is tried once a visit; what is left over goes on services. */
    private int shop(G game, IntList options, int exit, Rng rng) {
        if (shopStage != game.stage()) {
            shopStage = game.stage();
            rankShelf(game, options, exit, rng);
        }
        while (!wanted.isEmpty()) {
            int item = wanted.removeAt(0);
            for (int i = 0; i < options.size(); i++) {
                if (book.itemTaken(game, options.get(i)) == item) {
                    return options.get(i);
                }
            }
        }
        return habits.instead(game, options, rng);
    }

    private void rankShelf(G game, IntList options, int exit, Rng rng) {
        IntList shelf = new IntList();
        shelf.add(exit);
        for (int i = 0; i < options.size(); i++) {
            if (book.itemTaken(game, options.get(i)) >= 0) {
                shelf.add(options.get(i));
            }
        }
        Appraisal<G> appraisal = new Appraisal<>(ahead, game, shelf, rng.next());
        while (appraisal.resamples() < effort.trials()) {
            appraisal.refine();
        }
        IntList ranked = new IntList();
        for (int option = 1; option < shelf.size(); option++) {
            int place = 0;
            while (place < ranked.size() && appraisal.lead(ranked.get(place), option) >= 0) {
                place++;
            }
            if (appraisal.lead(option, 0) >= 0) {
                ranked.insert(place, option);
            }
        }
        wanted.clear();
        for (int i = 0; i < ranked.size(); i++) {
            wanted.add(book.itemTaken(game, shelf.get(ranked.get(i))));
        }
    }
}
