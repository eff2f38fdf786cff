package cardclash.lab.study;

import cardclash.bots.Bot;
import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;

/** Drives one bot through one game. */
public final class Runner<G extends Game<G>> {
    private final StudyBook<G> book;
    private final Bot<G> bot;
    private final G game;
    private final int actionLimit;
    private int actions;

    public Runner(StudyBook<G> book, G game, Bot<G> bot, int actionLimit) {
        this.book = book;
        this.game = game;
        this.bot = bot;
        this.actionLimit = actionLimit;
    }

    /** Plays to the run's end or its goal. */
    public void run(Watcher<G> watcher) {
        IntList items = new IntList();
        while (!game.over() && !game.won()) {
            int won = book.battlesWon(game);
            int fought = fought();
            watcher.ready(game);
            if (book.inBattle(game)) {
                fight();
            } else {
                int action = bot.choose(game);
                if (book.isDraft(game)) {
                    book.offer(game, items);
                    watcher.offered(won + 1, items, book.itemTaken(game, action));
                }
                apply(action);
            }
            if (fought() > fought) {
                watcher.fought(game, won + 1, book.battlesWon(game) > won);
            }
        }
    }

    /** Plays the current battle out, and tells whether it was won. */
    boolean fight() {
        return winsWithin(Integer.MAX_VALUE);
    }

    /** As {@link #fight}, but a battle that is still going after so many actions is lost. */
    boolean winsWithin(int mostActions) {
        int won = book.battlesWon(game);
        while (actions < mostActions && book.inBattle(game) && book.battlesWon(game) == won) {
            apply(bot.choose(game));
        }
        return book.battlesWon(game) > won;
    }

    private int fought() {
        return book.battlesWon(game) + book.battlesLost(game);
    }

    private void apply(int action) {
        if (++actions > actionLimit) {
            throw new IllegalStateException("did not end within " + actionLimit + " actions");
        }
        game.apply(action, Events.NONE);
    }
}
