package cardclash.lab.study;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;

/** Writes down one run as a {@link Played}. */
final class Recorder<G extends Game<G>> implements Watcher<G> {
    private final StudyBook<G> book;
    private final List<Played.Fought> battles = new ArrayList<>();
    private final List<Played.Offer> offers = new ArrayList<>();
    private final IntList held = new IntList();
    private boolean won;
    private int battlesWon;
    private int score;
    private int cardPlays;
    private String hero = "";

    Recorder(StudyBook<G> book) {
        this.book = book;
    }

    @Override
    public void offered(int battle, IntList items, int taken) {
        offers.add(new Played.Offer(battle, items.toArray(), taken));
    }

    @Override
    public void ready(G game) {
        held.clear();
        book.holdings(game, held);
    }

    @Override
    public void fought(G game, int number, boolean won) {
        battles.add(new Played.Fought(
                number, book.enemy(game), won, book.turns(game), book.hitTurnLimit(game), held.toArray()));
    }

    @Override
    public void finished(G game, boolean won) {
        this.won = won;
        battlesWon = book.battlesWon(game);
        score = game.score();
        cardPlays = game.cardPlays();
        hero = book.hero(game);
        ready(game);
    }

    Played played(int index, String seedText) {
        int[] copies = new int[book.items().size()];
        for (int i = 0; i < held.size(); i++) {
            copies[held.get(i)]++;
        }
        return new Played(
                index, Seeds.of(seedText), won, battlesWon, score, cardPlays, hero, copies, battles, offers, seedText);
    }
}
