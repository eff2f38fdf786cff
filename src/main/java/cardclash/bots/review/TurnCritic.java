package cardclash.bots.review;

import cardclash.bots.Options;
import cardclash.bots.turn.Hands;
import cardclash.bots.turn.Line;
import cardclash.bots.turn.Lines;
import cardclash.bots.turn.Outcome;
import cardclash.bots.turn.TurnSearch;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds one turn as it was played against all the other ways to play it. */
final class TurnCritic<G extends Game<G>> {
    /** A loop can make a turn hundreds of moves long. */
    private static final int MOST_POSITIONS = 30;

    private static final int WITNESSES = 32;

    private record Charge(int place, Fault fault, Line line, int weight, boolean complete) {}

    private final CoachBook<G> book;
    private final TurnBook<G> turns;
    private final PlayedTurn<G> turn;
    private final TurnSearch.Reach reach;
    /** The position before each of the turn's last moves, from {@link #first} on. */
    private final List<G> positions = new ArrayList<>();

    private final Map<Integer, TurnSearch<G>> searches = new HashMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private final int first;
    private final Outcome actual;
    private int endings;
    private boolean complete = true;

    TurnCritic(CoachBook<G> book, TurnBook<G> turns, PlayedTurn<G> turn, TurnSearch.Reach reach) {
        this.book = book;
        this.turns = turns;
        this.turn = turn;
        this.reach = reach;
        first = Math.max(0, turn.moves.size() - MOST_POSITIONS);
        G game = turn.start.copy();
        for (int i = 0; i < turn.moves.size(); i++) {
            if (i >= first) {
                positions.add(game.copy());
            }
            game.apply(turn.moves.get(i), Events.NONE);
        }
        actual = Outcome.of(book, turns, turn.start, game);
        boolean flawless =
                actual.won() && actual.hp() >= turns.state(turn.start).hp();
        if (!flawless && hasFault()) {
            locate();
        }
    }

    List<Finding> findings() {
        return findings;
    }

    boolean isComplete() {
        return complete;
    }

    int endings() {
        return endings;
    }

    /** A search from one position holds those from the next ones, until the player learns something new. */
    private boolean hasFault() {
        for (int place = 0; place < positions.size(); place++) {
            if ((place == 0 || !complete || changedTheHand(place - 1)) && charge(place) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean changedTheHand(int place) {
        G before = positions.get(place);
        int move = turn.moves.get(first + place);
        IntList aims = new IntList();
        turns.aims(before, aims);
        return before.kind(move) == ActionKind.PLAY
                ? Hands.gains(turns, before, positions.get(place + 1))
                : !aims.contains(move);
    }

    /** The slip is the last move before which the better end could still be had. An earlier one is named too if it cost far more. */
    private void locate() {
        Finding latest = null;
        Finding gravest = null;
        for (int place = positions.size() - 1; place >= 0; place--) {
            Charge charge = charge(place);
            Finding found = charge != null && (gravest == null || charge.weight > gravest.weight() * 9 / 8)
                    ? proven(charge)
                    : null;
            if (found != null) {
                gravest = found;
                latest = latest == null || latest.title().equals(found.title()) ? found : latest;
            }
        }
        if (gravest != null && latest != null) {
            findings.add(gravest);
            if (latest.move() != gravest.move()) {
                findings.add(latest);
            }
        }
    }

    /** The weightiest that can be brought from this position. Once the turn has used up its reach, no new search starts. */
    private @Nullable Charge charge(int place) {
        G position = positions.get(place);
        TurnSearch<G> search = searches.get(place);
        if (search == null && endings >= 2 * reach.endings()) {
            complete = false;
            return null;
        }
        if (search == null) {
            search = new TurnSearch<>(book, turns, position, reach);
            searches.put(place, search);
            endings += search.endings();
            complete &= search.isComplete();
        }
        Charge worst = null;
        for (Line line : search.lines()) {
            Fault fault = Fault.between(turns.state(position), actual, line.outcome());
            int weight = fault == null ? 0 : fault.weight(actual, line.outcome(), turn.healthAtEnd);
            if (fault != null && (worst == null || weight > worst.weight)) {
                worst = new Charge(place, fault, line, weight, search.isComplete());
            }
        }
        return worst;
    }

    /** Plays the line in the real game, and then under other hidden facts. Null if it does not hold up. */
    private @Nullable Finding proven(Charge charge) {
        G position = positions.get(charge.place);
        IntList moves = charge.line.moves();
        String claim = claim(charge, position);
        int agreeing = 0;
        int working = 0;
        Rng rng = new Rng(1);
        for (int i = 0; i < WITNESSES && !claim.isEmpty(); i++) {
            String other = claim(charge, Options.resampled(position, rng));
            agreeing += other.equals(claim) ? 1 : 0;
            working += other.isEmpty() ? 0 : 1;
        }
        if (working < WITNESSES * 3 / 4) {
            return null;
        }
        boolean sure = agreeing == WITNESSES && !turns.rolls(position, moves);
        return new Finding(
                turn.firstMove + first + charge.place,
                position.stage(),
                charge.fault.title,
                position.describe(turn.moves.get(first + charge.place)),
                Lines.words(position, moves) + ": " + (sure ? "" : "with usual luck, ") + claim + ".",
                sure && charge.complete && charge.fault != Fault.RASH,
                moves,
                charge.weight);
    }

    /** What the line gains in this game, or the empty string if it is not what the charge says. */
    private String claim(Charge charge, G position) {
        IntList moves = charge.line.moves();
        G game = position.copy();
        int shown = 0;
        for (int i = 0; i < moves.size(); i++) {
            if (!turns.inTurn(game) || game.refusal(moves.get(i)) != null) {
                return "";
            }
            shown = i == moves.size() - 1 ? book.figures(game).taken() : 0;
            game.apply(moves.get(i), Events.NONE);
        }
        Outcome line = Outcome.of(book, turns, position, game);
        TurnState before = turns.state(position);
        if (Fault.between(before, actual, line) != charge.fault) {
            return "";
        }
        int undealt = line.state().enemyHp() - actual.state().enemyHp();
        return switch (charge.fault) {
            case MISSED_WIN -> "you win the fight" + (actual.fell() ? " instead of falling" : "");
            case DEATH -> "you survive with " + line.hp() + " HP";
            case MISSED_KILL ->
                "you kill " + Text.listed(turns.killed(position, moves), "and")
                        + (line.hp() > actual.hp() ? ", and " + spared(before, line, shown) : "");
            case DAMAGE -> otherKills(charge, position) + spared(before, line, shown);
            case RASH -> spared(before, line, shown) + (undealt > 0 ? ", though you deal " + undealt + " less" : "");
            case MISSED_BURST -> "you set off a Forge Burst" + (undealt < 0 ? ", and deal " + -undealt + " more" : "");
            case UNDEALT -> "you deal " + -undealt + " more";
        };
    }

    /** {@code shown} is what the line's End Turn says that it takes. Where healing blurs that, the HP is given instead. */
    private String spared(TurnState before, Outcome line, int shown) {
        int really = book.figures(positions.get(positions.size() - 1)).taken();
        return before.hp() - line.hp() == shown && before.hp() - actual.hp() == really
                ? "you take " + shown + " instead of " + really
                : "you end the turn with " + line.hp() + " HP instead of " + actual.hp();
    }

    /** A clause for the enemies that the line kills and the real turn did not, or the empty string. */
    private String otherKills(Charge charge, G position) {
        List<String> names = new ArrayList<>(turns.killed(position, charge.line.moves()));
        for (String name : turns.killed(turn.start, turn.moves)) {
            names.remove(name);
        }
        return names.isEmpty() ? "" : "you kill " + Text.listed(names, "and") + ", and ";
    }
}
