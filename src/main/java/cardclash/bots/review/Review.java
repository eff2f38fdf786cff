package cardclash.bots.review;

import cardclash.bots.turn.TurnSearch;
import cardclash.bots.value.Evaluation;
import cardclash.core.data.IntList;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Looks back over a run: how the chance to win went, and what could have been done better. Every decision is judged by
 * what the player could see. Work is counted and never timed, so a run gets the same review on every device.
 */
public final class Review<G extends Game<G>> {
    /** The chance to win, per mille, before the numbered move. */
    public record Chance(int move, int stage, int chance) {}

    private static final int SHOWN = 9;
    /** A long run has so many turns that their slips would crowd out every pick. */
    private static final int KEPT_FOR_CHOICES = 3;
    /** Of an endless climb, only the last so many turns and choices are examined. */
    private static final int MOST_TURNS = 200;

    private static final int MOST_CHOICES = 400;
    private static final TurnSearch.Reach GLANCE = new TurnSearch.Reach(4, 400);
    /** The width bounds the memory, and the endings the time. */
    private static final TurnSearch.Reach THOROUGH = new TurnSearch.Reach(500, 8_000);

    private static final int MOST_ENDINGS = 40_000;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final Consumer<Review<G>> progress;
    private final List<Chance> chances = new ArrayList<>();
    private final List<PlayedTurn<G>> turns = new ArrayList<>();
    private final List<Choice<G>> choices = new ArrayList<>();
    /** By place in {@link #turns}. */
    private final Map<Integer, List<Finding>> inTurns = new LinkedHashMap<>();

    private final List<Integer> cutShort = new ArrayList<>();
    private final ChoiceCritic<G> choiceCritic;
    private int percentDone;

    /**
     * The replay must be one that the evaluation's mode can play.
     *
     * @param progress is shown the review as it grows
     */
    public static <G extends Game<G>> Review<G> of(
            Evaluation<G> evaluation, Replay replay, Consumer<Review<G>> progress) {
        Review<G> review = new Review<>(evaluation, progress);
        review.follow(replay);
        TurnBook<G> turnBook = review.book.turnBook();
        if (turnBook != null) {
            review.glanceAtTurns(turnBook);
        }
        review.examineChoices();
        if (turnBook != null) {
            review.searchTurns(turnBook);
        }
        review.percentDone = 100;
        return review;
    }

    private Review(Evaluation<G> evaluation, Consumer<Review<G>> progress) {
        book = evaluation.book();
        this.evaluation = evaluation;
        this.progress = progress;
        choiceCritic = new ChoiceCritic<>(evaluation);
    }

    public int percentDone() {
        return percentDone;
    }

    /** Up to the run's end or its win. */
    public List<Chance> chances() {
        return chances;
    }

    /** The costliest few, the costliest first. */
    public List<Finding> findings() {
        List<Finding> between = costliestFirst(choiceCritic.findings());
        List<Finding> shown = new ArrayList<>(between.subList(0, Math.min(KEPT_FOR_CHOICES, between.size())));
        List<Finding> rest = costliestFirst(all());
        rest.removeAll(shown);
        shown.addAll(rest.subList(0, Math.min(SHOWN - shown.size(), rest.size())));
        return costliestFirst(shown);
    }

    /** How many more were found. */
    public int smallerSlips() {
        return Math.max(0, all().size() - SHOWN);
    }

    /** How many turns were examined. */
    public int turns() {
        return turns.size();
    }

    /** How many of those had too many lines to try them all. */
    public int turnsCutShort() {
        return cutShort.size();
    }

    private List<Finding> all() {
        List<Finding> all = new ArrayList<>(choiceCritic.findings());
        for (List<Finding> ofTurn : inTurns.values()) {
            all.addAll(ofTurn);
        }
        return all;
    }

    private static List<Finding> costliestFirst(List<Finding> findings) {
        List<Finding> sorted = new ArrayList<>(findings);
        sorted.sort((one, other) ->
                other.weight() != one.weight() ? other.weight() - one.weight() : other.move() - one.move());
        return sorted;
    }

    private void follow(Replay replay) {
        G game = replay.play(book.mode(), 0);
        TurnBook<G> turnBook = book.turnBook();
        IntList options = new IntList();
        PlayedTurn<G> turn = null;
        boolean fresh = true;
        int unsettled = 0;
        int move = 0;
        for (; move < replay.moves().size() && game.refusal(replay.moves().get(move)) == null; move++) {
            int action = replay.moves().get(move);
            boolean fighting = book.inBattle(game);
            boolean wasWon = game.won();
            ActionKind kind = game.kind(action);
            if (fighting && fresh && !wasWon) {
                chances.add(new Chance(move, game.stage(), evaluation.chance(game)));
            }
            game.options(options);
            if (turn == null && turnBook != null && turnBook.inTurn(game)) {
                turn = new PlayedTurn<>(move, game.copy());
            } else if (!fighting && options.size() > 1 && options.contains(action) && !book.choosesHero(game)) {
                keep(choices, new Choice<>(move, game.copy(), action), MOST_CHOICES);
            }
            game.apply(action, Events.NONE);
            fresh = !fighting || kind == ActionKind.END_TURN;
            if (turn != null) {
                turn.moves.add(action);
                if (kind == ActionKind.END_TURN || !book.inBattle(game)) {
                    if (kind != ActionKind.ELECTIVE) {
                        keep(turns, turn, MOST_TURNS);
                        unsettled++;
                    }
                    turn = null;
                }
            }
            for (int i = Math.max(0, turns.size() - unsettled); i < turns.size(); i++) {
                turns.get(i).healthAtEnd = book.ownHealth(game);
            }
            unsettled = book.inBattle(game) ? unsettled : 0;
            if (game.won() && !wasWon) {
                chances.add(new Chance(move + 1, game.stage(), Evaluation.CERTAIN));
            }
        }
        if (!game.won()) {
            chances.add(new Chance(move, game.stage(), evaluation.chance(game)));
        }
        report(0, 5, 1, 1);
    }

    private static <T> void keep(List<T> latest, T next, int most) {
        latest.add(next);
        if (latest.size() > most) {
            latest.remove(0);
        }
    }

    /** From the end, where a lost run's worst mistake mostly is. */
    private void glanceAtTurns(TurnBook<G> turnBook) {
        for (int place = turns.size() - 1; place >= 0; place--) {
            TurnCritic<G> critic = new TurnCritic<>(book, turnBook, turns.get(place), GLANCE);
            inTurns.put(place, critic.findings());
            if (!critic.isComplete()) {
                cutShort.add(place);
            }
            report(5, 30, turns.size() - place, turns.size());
        }
    }

    private void examineChoices() {
        for (int i = 0; i < choices.size(); i++) {
            choiceCritic.examine(choices.get(i));
            report(30, 55, i + 1, choices.size());
        }
        choiceCritic.confirm(() -> report(percentDone, percentDone + 1, 1, 1));
    }

    /** The turns that a glance did not exhaust: first those with a finding, and then those that cost the most HP. */
    private void searchTurns(TurnBook<G> turnBook) {
        Map<Integer, Integer> urgency = new HashMap<>();
        for (int place : cutShort) {
            PlayedTurn<G> turn = turns.get(place);
            List<Finding> found = inTurns.getOrDefault(place, List.of());
            int health = book.ownHealth(turn.start.after(turn.moves));
            urgency.put(
                    place,
                    (found.isEmpty() ? 0 : 1000 + found.get(0).weight())
                            + (health == 0 ? 5000 : book.ownHealth(turn.start) - health));
        }
        List<Integer> queue = new ArrayList<>(cutShort);
        queue.sort((one, other) -> urgency.getOrDefault(other, 0) - urgency.getOrDefault(one, 0));
        int endings = 0;
        for (int i = 0; i < queue.size() && endings < MOST_ENDINGS; i++) {
            Integer place = queue.get(i);
            TurnCritic<G> critic = new TurnCritic<>(book, turnBook, turns.get(place), THOROUGH);
            endings += critic.endings();
            if (critic.isComplete() || !critic.findings().isEmpty()) {
                inTurns.put(place, critic.findings());
            }
            if (critic.isComplete()) {
                cutShort.remove(place);
            }
            report(65, 99, Math.min(endings, MOST_ENDINGS), MOST_ENDINGS);
        }
    }

    /** So much is done of a stage that fills the progress from one percentage to another. */
    private void report(int from, int to, int done, int total) {
        percentDone = from + (to - from) * done / total;
        progress.accept(this);
    }
}
