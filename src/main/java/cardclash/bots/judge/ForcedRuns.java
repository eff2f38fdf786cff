package cardclash.bots.judge;

import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.play.Effort;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Trials in which the player is made to hold an item. Those of one number share their seed, and so make a pair. Threads may share it.
 * <p>A trial is a whole run. A long run drifts too far from its twin for that, so there a trial is one battle, which branches off a bot's run. */
public final class ForcedRuns<G extends Game<G>> {
    public static final int NOTHING = -1;
    /** In a long run's large deck, one copy of a card would be lost in the noise. Many more would crowd each other. */
    private static final int CARDS_A_COPY = 12;
    /** Any deck wins this many battles of a long run unhurt. */
    private static final int EASY_BATTLES = 3;
    /** So many of a long run's battles say about as much as one short run. */
    private static final int BATTLES_A_RUN = 3;

    /** Each position of a long run serves this many trials, with other enemies and draws. */
    private static final int USES = 2;

    private final StudyBook<G> book;
    private final int seed;
    private final Drafter<G> drafter;
    /** By run: the positions just before its battles. */
    private final Map<Integer, List<G>> branches = new ConcurrentHashMap<>();

    /** The bot never drafts the item {@code shunned}, so that trials without it stay so. */
    public ForcedRuns(StudyBook<G> book, int seed, int shunned) {
        this.book = book;
        this.seed = seed;
        Drafter<G> usual = Drafters.seasoned(book);
        drafter = shunned == NOTHING
                ? usual
                : (game, options, rng) -> {
                    IntList others = new IntList();
                    for (int i = 0; i < options.size(); i++) {
                        if (book.itemTaken(game, options.get(i)) != shunned) {
                            others.add(options.get(i));
                        }
                    }
                    return usual.pick(game, others.isEmpty() ? options : others, rng);
                };
    }

    /** How many trials to play for each one of a short run. */
    public static int scale(StudyBook<?> book) {
        return Effort.isLong(book) ? BATTLES_A_RUN : 1;
    }

    public Course with(int item, int number) {
        return trial(item, book.items().get(item).kind(), number);
    }

    /** A blank stands in for a card, so that both trials shuffle alike. */
    public Course without(Item.Kind kind, int number) {
        return trial(kind == Item.Kind.CARD ? book.blank() : NOTHING, kind, number);
    }

    /** A whole run with nothing forced, and with a note of what each battle met. */
    Course plain(int number) {
        return Course.of(book, start(number), bot(Item.Kind.CARD, number), book.battles(), game -> {}, true);
    }

    private Course trial(int item, Item.Kind kind, int number) {
        boolean isLong = Effort.isLong(book);
        return Course.of(
                book,
                isLong ? branch(number) : start(number),
                bot(kind, number),
                isLong ? 1 : book.battles(),
                game -> {
                    for (int left = item == NOTHING ? 0 : isLong && kind == Item.Kind.CARD ? copies(game) : 1;
                            left > 0;
                            left--) {
                        book.give(game, item);
                    }
                },
                false);
    }

    private int copies(G game) {
        IntList held = new IntList();
        book.holdings(game, held);
        int cards = 0;
        for (int i = 0; i < held.size(); i++) {
            cards += book.items().get(held.get(i)).kind() == Item.Kind.CARD ? 1 : 0;
        }
        return 1 + cards / CARDS_A_COPY;
    }

    private G start(int number) {
        return book.start(Rng.derive(seed, number), number);
    }

    /** Only a charm needs care in the placing. */
    private Bot<G> bot(Item.Kind kind, int number) {
        int own = Rng.derive(~seed, number);
        return kind == Item.Kind.CHARM ? Bots.drafting(book, drafter, own) : Bots.hasty(book, drafter, own);
    }

    private G branch(int number) {
        int each = book.battles() - EASY_BATTLES;
        int run = number / each / USES;
        List<G> positions = branches.get(run);
        if (positions == null) {
            positions = positionsOf(run);
            branches.put(run, positions);
        }

        return Options.resampled(positions.get(number % each % positions.size()), new Rng(Rng.derive(seed, ~number)));
    }

    private List<G> positionsOf(int run) {
        G game = start(run);
        Bot<G> bot = bot(Item.Kind.CARD, run);
        List<G> positions = new ArrayList<>(List.of(game.copy()));
        for (int actions = 0; actions < Course.MOST_ACTIONS && !game.over() && !game.won(); actions++) {
            G before = book.inBattle(game) ? null : game.copy();
            game.apply(bot.choose(game), Events.NONE);
            if (before != null && book.inBattle(game)) {
                if (book.battlesWon(game) <= EASY_BATTLES) {
                    positions.clear();
                }
                positions.add(before);
            }
        }
        return positions;
    }
}
