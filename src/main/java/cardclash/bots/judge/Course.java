package cardclash.bots.judge;

import cardclash.bots.Bot;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** How a run, or a stretch of one, went. Only the first attempt at each battle counts. A point is a hundredth of max HP. */
public final class Course {
    static final int MOST_ACTIONS = 10_000;
    private static final int FULL = 1000;
    private static final double POINT = 10;

    /** A win in one round scores this much more, one in two rounds half of it, and so on. HP alone says little in a battle that is easily won. */
    private static final double SPEED = 150;
    /** No battle counts for more than this either way, or the luck of a few deaths would drown the rest. */
    private static final double FURTHEST = 40;

    /** {@code lead} is the player's health at its end less the enemy's, and {@code cost} how far that is below the start. */
    record Battle(double lead, double cost, double speed, Set<String> met) {}

    final List<Battle> battles = new ArrayList<>();
    private final int span;

    private Course(int span) {
        this.span = span;
    }

    /** Plays up to {@code span} battles. {@code gift} is given the game once, at the first moment between battles. */
    static <G extends Game<G>> Course of(
            StudyBook<G> book, G game, Bot<G> bot, int span, Consumer<G> gift, boolean notesWhatIsMet) {
        Course course = new Course(span);
        int wonBefore = book.battlesWon(game);
        boolean given = false;
        int actions = 0;
        while (course.battles.size() < span && !game.over() && !game.won() && actions < MOST_ACTIONS) {
            if (!given && !book.inBattle(game)) {
                gift.accept(game);
                given = true;
            }
            while (!book.inBattle(game) && !game.over() && !game.won() && actions++ < MOST_ACTIONS) {
                game.apply(bot.choose(game), Events.NONE);
            }
            boolean first = book.inBattle(game) && book.battlesWon(game) == wonBefore + course.battles.size();
            int before = Math.min(FULL, book.ownHealth(game));
            Set<String> met = new LinkedHashSet<>();
            while (book.inBattle(game) && actions++ < MOST_ACTIONS) {
                if (notesWhatIsMet) {
                    met.addAll(book.onTable(game));
                }
                game.apply(bot.choose(game), Events.NONE);
            }
            if (first) {
                int lead = Math.min(FULL, book.ownHealth(game)) - Math.min(FULL, book.enemyHealth(game));
                course.battles.add(new Battle(
                        lead / POINT,
                        (before - lead) / POINT,
                        book.battlesWon(game) > wonBefore + course.battles.size()
                                ? SPEED / Math.max(1, book.turns(game))
                                : 0,
                        met));
            }
        }
        return course;
    }

    /** How much better a battle goes than the other's, in lead and speed. Those that only one of them reached count 0. */
    public double gainOver(Course other) {
        double total = 0;
        for (int i = 0; i < Math.min(battles.size(), other.battles.size()); i++) {
            Battle own = battles.get(i);
            Battle twin = other.battles.get(i);
            total += Math.max(-FURTHEST, Math.min(FURTHEST, own.lead + own.speed - twin.lead - twin.speed));
        }
        // Something that kills its owner as a fight begins leaves no battle to compare.
        return battles.isEmpty() && !other.battles.isEmpty() ? -FURTHEST : total / span;
    }
}
