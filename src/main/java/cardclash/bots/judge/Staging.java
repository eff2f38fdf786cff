package cardclash.bots.judge;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Draft;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A bot's run that shows an entry. A card is put in the starting deck for it.
 * @param move how many moves come before the entry is on the table */
public record Staging(Replay replay, int move) {
    /** In place of a key. */
    public static final String ANY_FIGHT = "";

    private static final int MOST_SEEDS = 150;
    /** Once it is found, so many seeds in all are tried for an earlier meeting. */
    private static final int CHOOSY_SEEDS = 20;

    private static final int LARGEST_DECK = 60;

    /** Ends as the entry comes on the table. Null if no run gets there. */
    public static <G extends Game<G>> @Nullable Staging toTry(Workbench<G> bench, String key, String seed) {
        return search(bench, key, seed, false);
    }

    /** Goes on to that battle's end. Where the player plays the cards, {@code move} is where a card is played. */
    public static <G extends Game<G>> @Nullable Staging toWatch(Workbench<G> bench, String key, String seed) {
        return search(bench, key, seed, true);
    }

    static <G extends Game<G>> StudyBook<G> withHeroOf(StudyBook<G> book, String key) {
        for (StudyBook.HeroOption hero : book.heroes()) {
            if (key.equals("hero " + hero.id())) {
                return book.withHero(hero.id());
            }
        }
        return book;
    }

    private static <G extends Game<G>> @Nullable Staging search(
            Workbench<G> bench, String key, String seed, boolean watched) {
        StudyBook<G> book = withHeroOf(dealing(bench, key), key);
        Drafter<G> drafter = keenOn(book, key);
        Staging best = null;
        for (int i = 0; i < (best == null ? MOST_SEEDS : CHOOSY_SEEDS); i++) {
            Staging found =
                    play(book, drafter, key, seed + i, i, watched, best == null ? Course.MOST_ACTIONS : best.move);
            best = found == null ? best : found;
        }
        return best;
    }

    private static <G extends Game<G>> StudyBook<G> dealing(Workbench<G> bench, String key) {
        StudyBook<G> book = bench.book();
        if (!Draft.kindOf(key).equals(Text.idOf(Item.Kind.CARD))
                || bench.stack().packs().size() == PackStack.MAX_PACKS) {
            return book;
        }
        IntList held = new IntList();
        book.holdings(book.start(0, 0), held);
        StringBuilder deck = new StringBuilder("[start]\ndeck = " + Draft.idOf(key) + " x2");
        for (int i = 0; i < Math.min(LARGEST_DECK, held.size()); i++) {
            Item item = book.items().get(held.get(i));
            deck.append(item.kind() == Item.Kind.CARD ? ", " + item.id() : "");
        }
        return bench.plus(deck.toString()).book();
    }

    private static <G extends Game<G>> Drafter<G> keenOn(StudyBook<G> book, String key) {
        Drafter<G> usual = Drafters.seasoned(book);
        return (game, options, rng) -> {
            for (int i = 0; i < options.size(); i++) {
                int item = book.itemTaken(game, options.get(i));
                if (item >= 0 && book.items().get(item).key().equals(key)) {
                    return options.get(i);
                }
            }
            return usual.pick(game, options, rng);
        };
    }

    private static <G extends Game<G>> @Nullable Staging play(
            StudyBook<G> book, Drafter<G> drafter, String key, String seed, int index, boolean watched, int mostMoves) {
        G game = book.start(Seeds.of(seed), index);
        IntList moves = book.opening(index);
        Bot<G> bot = Bots.hasty(book, drafter, index);
        boolean card = Draft.kindOf(key).equals(Text.idOf(Item.Kind.CARD));
        boolean mustBePlayed = watched && book.turnBook() != null && card;
        int shown = -1;
        while (shown < 0 && moves.size() < mostMoves && !game.over() && !game.won()) {
            int copies =
                    key.equals(ANY_FIGHT) ? book.onTable(game).size() : Collections.frequency(book.onTable(game), key);
            int action = bot.choose(game);
            if (copies > 0
                    && (!card || book.willPlay(game, Draft.idOf(key)))
                    && (!mustBePlayed
                            || (game.kind(action) == ActionKind.PLAY
                                    && Collections.frequency(book.onTable(game.after(action)), key) < copies))) {
                shown = moves.size();
            }
            if (shown < 0 || watched) {
                moves.add(action);
                game.apply(action, Events.NONE);
            }
        }
        while (shown >= 0 && watched && book.inBattle(game) && moves.size() < Course.MOST_ACTIONS) {
            moves.add(bot.choose(game));
            game.apply(moves.get(moves.size() - 1), Events.NONE);
        }
        return shown < 0 ? null : new Staging(Replay.of(book.mode().ruleset(), seed, moves), shown);
    }
}
