package cardclash.lab.analysis;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.study.Watcher;
import java.util.HashMap;
import java.util.Map;

/** One thread's totals over the runs it has played. Its size does not grow with their number. */
final class Tally<G extends Game<G>> implements Watcher<G> {
    /** Battles of one number, or against one enemy. */
    static final class Battles {
        final Sums wins = new Sums();
        final Sums turns = new Sums();
        long atLimit;

        private void add(boolean won, int length, boolean hitLimit) {
            wins.add(won ? 1 : 0);
            turns.add(length);
            atLimit += hitLimit ? 1 : 0;
        }

        void add(Battles other) {
            wins.add(other.wins);
            turns.add(other.turns);
            atLimit += other.atLimit;
        }
    }

    /** An item counts once a run, however often it is on show. */
    static final class Picks {
        long offered;
        long picked;
        long won;
        private long lastOfferedRun = -1;
        private long lastPickedRun = -1;
    }

    final Sums wins = new Sums();
    final Sums score = new Sums();
    final Sums battlesWon = new Sums();
    final Map<Integer, Battles> byNumber = new HashMap<>();
    final Map<String, Battles> byEnemy = new HashMap<>();
    final Map<String, Sums> byHero = new HashMap<>();
    final Picks[] byItem;
    long cardPlays;

    private final StudyBook<G> book;
    private final IntList pickedThisRun = new IntList();

    Tally(StudyBook<G> book) {
        this.book = book;
        byItem = new Picks[book.items().size()];
        java.util.Arrays.setAll(byItem, item -> new Picks());
    }

    @Override
    public void offered(int battle, IntList items, int taken) {
        long run = wins.count();
        for (int i = 0; i < items.size(); i++) {
            Picks picks = byItem[items.get(i)];
            if (picks.lastOfferedRun != run) {
                picks.lastOfferedRun = run;
                picks.offered++;
            }
        }
        if (taken >= 0 && byItem[taken].lastPickedRun != run) {
            byItem[taken].lastPickedRun = run;
            pickedThisRun.add(taken);
        }
    }

    @Override
    public void fought(G game, int number, boolean won) {
        int turns = book.turns(game);
        boolean hitLimit = book.hitTurnLimit(game);
        byNumber.computeIfAbsent(number, unused -> new Battles()).add(won, turns, hitLimit);
        byEnemy.computeIfAbsent(book.enemy(game), unused -> new Battles()).add(won, turns, hitLimit);
    }

    @Override
    public void finished(G game, boolean won) {
        int win = won ? 1 : 0;
        wins.add(win);
        score.add(game.score());
        battlesWon.add(book.battlesWon(game));
        cardPlays += game.cardPlays();
        byHero.computeIfAbsent(book.hero(game), unused -> new Sums()).add(win);
        for (int i = 0; i < pickedThisRun.size(); i++) {
            Picks picks = byItem[pickedThisRun.get(i)];
            picks.picked++;
            picks.won += win;
        }
        pickedThisRun.clear();
    }

    void add(Tally<G> other) {
        wins.add(other.wins);
        score.add(other.score);
        battlesWon.add(other.battlesWon);
        cardPlays += other.cardPlays;
        other.byNumber.forEach((number, battles) ->
                byNumber.computeIfAbsent(number, unused -> new Battles()).add(battles));
        other.byEnemy.forEach((enemy, battles) ->
                byEnemy.computeIfAbsent(enemy, unused -> new Battles()).add(battles));
        other.byHero.forEach((hero, runs) ->
                byHero.computeIfAbsent(hero, unused -> new Sums()).add(runs));
        for (int item = 0; item < byItem.length; item++) {
            byItem[item].offered += other.byItem[item].offered;
            byItem[item].picked += other.byItem[item].picked;
            byItem[item].won += other.byItem[item].won;
        }
    }
}
