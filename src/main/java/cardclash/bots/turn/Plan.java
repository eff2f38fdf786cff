package cardclash.bots.turn;

import cardclash.bots.Options;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Futures;
import cardclash.bots.play.Tactics;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import java.util.ArrayList;
import java.util.List;

/**
 * The way to go on with a turn. The search gives the lines worth having, and trial battles choose among the best of them.
 * A card that draws is tried beside those, since the search cannot know what it would bring.
 */
public final class Plan<G extends Game<G>> {
    private static final TurnSearch.Reach REACH = new TurnSearch.Reach(12, 1500);
    private static final int LINES = 3;
    private static final int RESAMPLES = 8;
    private static final int MOST_TRIALS = 24;

    private final CoachBook<G> book;
    private final TurnBook<G> turns;
    private final G game;
    private final Tactics<G> tactics;
    private final List<IntList> contenders = new ArrayList<>();
    private final Appraisal<G> trials;

    /** The game must be a resampled copy, in a turn. */
    public Plan(CoachBook<G> book, TurnBook<G> turns, G game, int seed) {
        this.book = book;
        this.turns = turns;
        this.game = game;
        tactics = new Tactics<>(book);
        List<Line> lines = new TurnSearch<>(book, turns, game, REACH).lines();
        Outcome best = lines.get(0).outcome();
        boolean decided = best.won() && best.hp() >= turns.state(game).hp();
        for (int i = 0; i < Math.min(lines.size(), decided ? 1 : LINES); i++) {
            contenders.add(lines.get(i).moves());
        }
        if (!decided) {
            addDraws();
        }
        IntList firstMoves = new IntList();
        contenders.forEach(moves -> firstMoves.add(moves.get(0)));
        trials = new Appraisal<>(book, game, firstMoves, this::sample, seed);
    }

    private void addDraws() {
        IntList options = new IntList();
        int end = game.options(options);
        IntList distinct = Options.distinct(book, game, options);
        for (int i = 0; i < distinct.size(); i++) {
            int action = distinct.get(i);
            if (action != end && action != contenders.get(0).get(0) && draws(game, game.after(action))) {
                contenders.add(IntList.of(action));
            }
        }
    }

    private boolean draws(G before, G after) {
        return turns.inTurn(after) && Hands.gains(turns, before, after);
    }

    /** Plays one more trial, and returns whether another is wanted. */
    public boolean thinkOn() {
        return trials.samples() < MOST_TRIALS && trials.challengeOn(RESAMPLES);
    }

    /** The best line so far. One that opens with a draw may be that move alone. */
    public IntList moves() {
        return contenders.get(choice());
    }

    /** One trial says too little to overrule the line that looks best. */
    public int choice() {
        return trials.resamples() < 2 ? 0 : trials.best();
    }

    public Appraisal<G> trials() {
        return trials;
    }

    /** A line's cards are played. If they drew any, greedy takes over before the turn ends. */
    private Futures.Sample sample(int option, int seed) {
        G future = Options.resampled(game, new Rng(seed));
        IntList moves = contenders.get(option);
        for (int i = 0; i < moves.size() && future.refusal(moves.get(i)) == null; i++) {
            if (i > 0 && future.kind(moves.get(i)) != ActionKind.PLAY && draws(game, future)) {
                break;
            }
            future.apply(moves.get(i), Events.NONE);
        }
        return Futures.fought(tactics.playOut(future, book.battlesWon(game)));
    }
}
