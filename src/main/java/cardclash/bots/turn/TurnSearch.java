package cardclash.bots.turn;

import cardclash.bots.Options;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tries every order of the cards in hand, stopping after each, against every target. It knows what the player knows: a
 * card that is drawn on the way is never played. Orders that reach the same position are followed once.
 */
public final class TurnSearch<G extends Game<G>> {
    /** How far a search may go. Beyond {@code width} open positions with as many cards played, only the best go on. */
    public record Reach(int width, int endings) {}

    private final class Node {
        final G game;
        final IntList moves;
        /** A bit for each card of the first hand that has been played. */
        final int played;

        final IntList plays = new IntList();
        int merit = Integer.MIN_VALUE;

        Node(G game, IntList moves, int played) {
            this.game = game;
            this.moves = moves;
            this.played = played;
        }
    }

    private final CoachBook<G> book;
    private final TurnBook<G> turns;
    private final G start;
    private final Reach reach;
    private final IntList known = new IntList();
    private final IntList aims = new IntList();
    private final IntList scratch = new IntList();
    private final List<Line> lines = new ArrayList<>();
    private final int endTurn;
    private int endings;
    private boolean complete = true;

    /** The game must be in a turn. Only a resampled copy of it is read. */
    public TurnSearch(CoachBook<G> book, TurnBook<G> turns, G game, Reach reach) {
        this.book = book;
        this.turns = turns;
        this.reach = reach;
        start = Options.resampled(game, new Rng(0));
        endTurn = start.options(scratch);
        turns.hand(start, known);
        turns.aims(start, aims);
        List<Node> open = new ArrayList<>();
        visit(new Node(start, new IntList(), 0), open);
        while (!open.isEmpty()) {
            open = next(open);
        }
        lines.sort((one, other) -> other.outcome().merit() - one.outcome().merit());
    }

    /** The lines that no other is as good as in every way, the best-looking first. There is always one. */
    public List<Line> lines() {
        return lines;
    }

    /** Whether nothing was left untried. */
    public boolean isComplete() {
        return complete;
    }

    /** How many ways to end the turn were tried, which is most of the work. */
    public int endings() {
        return endings;
    }

    private List<Node> next(List<Node> open) {
        if (open.size() > reach.width) {
            open.sort((one, other) -> other.merit - one.merit);
            complete = false;
        }
        List<Node> deeper = new ArrayList<>();
        Set<Position> seen = new HashSet<>();
        for (Node node : open.subList(0, Math.min(open.size(), reach.width))) {
            if (endings >= reach.endings) {
                complete = false;
                return List.of();
            }
            for (int i = 0; i < node.plays.size(); i++) {
                int play = node.plays.get(i);
                Node child =
                        new Node(node.game.after(play), plus(node.moves, play), node.played | bitOf(node.game, play));
                if (!turns.inTurn(child.game)) {
                    note(child.moves, child.game);
                } else if (seen.add(positionOf(child))) {
                    visit(child, deeper);
                }
            }
        }
        return deeper;
    }

    private Position positionOf(Node node) {
        scratch.clear();
        scratch.add(node.played);
        turns.position(node.game, scratch);
        return new Position(scratch);
    }

    /** 0 for a card that was not in the first hand. */
    private int bitOf(G game, int play) {
        int place = known.indexOf(turns.card(game, play));
        return place < 0 ? 0 : 1 << place;
    }

    private void visit(Node node, List<Node> open) {
        for (int i = 0; i < aims.size(); i++) {
            G end = node.game.copy();
            IntList moves = node.moves;
            int played = moves.size();
            if (aims.get(i) != Options.NONE) {
                moves.add(aims.get(i));
                end.apply(aims.get(i), Events.NONE);
            }
            moves.add(endTurn);
            end.apply(endTurn, Events.NONE);
            node.merit = Math.max(node.merit, note(moves, end));
            while (moves.size() > played) {
                moves.removeAt(played);
            }
        }
        node.game.options(scratch);
        for (int i = 0; i < scratch.size(); i++) {
            int action = scratch.get(i);
            if (node.game.kind(action) == ActionKind.PLAY
                    && (bitOf(node.game, action) & ~node.played) != 0
                    && Options.placeOfAlike(book, node.game, node.plays, action) == Options.NONE) {
                node.plays.add(action);
            }
        }
        if (!node.plays.isEmpty()) {
            open.add(node);
        }
    }

    /** Of equal lines the first stays, which is the shortest. Returns the outcome's merit. */
    private int note(IntList moves, G end) {
        endings++;
        Outcome outcome = Outcome.of(book, turns, start, end);
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).outcome().covers(outcome)) {
                return outcome.merit();
            }
        }
        lines.removeIf(line -> outcome.covers(line.outcome()));
        lines.add(new Line(moves.copy(), outcome));
        return outcome.merit();
    }

    private static IntList plus(IntList moves, int move) {
        IntList longer = moves.copy();
        longer.add(move);
        return longer;
    }
}
