package cardclash.bots.review;

import cardclash.bots.Bot;
import cardclash.bots.draft.Ranking;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Bots;
import cardclash.bots.play.Effort;
import cardclash.bots.turn.Hands;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A run of the search bot with one blunder in it, made after so many moves. The review has no say in what a blunder is.
 */
public record PlantedRun(Replay replay, int move, PlantedRun.Kind kind) {
    /** What is planted. */
    public enum Kind {
        /** End Turn, where the bot's next cards would have won the fight. */
        SKIPPED_KILL,
        /** End Turn into death, where the bot's next cards would have lived. */
        LETHAL_END_TURN,
        /** The worst option of the draft in which that is furthest from the best. */
        WORST_PICK
    }

    private static final int JUDGING_RESAMPLES = 48;

    private record Chance(int move, int action, double gravity) {}

    /** A whole run of a bot. */
    public static <G extends Game<G>> Replay played(StudyBook<G> book, String seed, int index, Bot<G> bot) {
        return playedOn(book, Replay.of(book.mode().ruleset(), seed, book.opening(index)), bot);
    }

    private static <G extends Game<G>> Replay playedOn(StudyBook<G> book, Replay start, Bot<G> bot) {
        G game = start.play(book.mode(), start.moves().size());
        IntList moves = start.moves().copy();
        while (!game.over() && !game.won()) {
            moves.add(bot.choose(game));
            game.apply(moves.get(moves.size() - 1), Events.NONE);
        }
        return Replay.of(book.mode().ruleset(), start.seed(), moves);
    }

    /** The kinds take turns. A run that offers no chance for one gets the next. */
    public static <G extends Game<G>> PlantedRun of(StudyBook<G> book, int index) {
        Replay sound = played(book, "planted " + index, index, Bots.search(book, index));
        for (int attempt = 0; ; attempt++) {
            Kind kind = Kind.values()[(index + attempt) % Kind.values().length];
            List<Chance> chances = chances(book, sound, kind);
            if (!chances.isEmpty()) {
                Chance chosen = kind == Kind.WORST_PICK
                        ? java.util.Collections.max(chances, Comparator.comparingDouble(Chance::gravity))
                        : new Rng(index).pick(chances);
                return new PlantedRun(
                        playedOn(book, sound.branch(chosen.move, IntList.of(chosen.action)), Bots.search(book, ~index)),
                        chosen.move,
                        kind);
            }
        }
    }

    private static <G extends Game<G>> List<Chance> chances(StudyBook<G> book, Replay run, Kind kind) {
        List<Chance> chances = new ArrayList<>();
        G game = run.play(book.mode(), 0);
        IntList options = new IntList();
        for (int move = 0; move < run.moves().size(); game.apply(run.moves().get(move++), Events.NONE)) {
            int exit = game.options(options);
            if (kind == Kind.WORST_PICK) {
                if (book.isDraft(game) && exit < 0 && options.size() > 1) {
                    chances.add(worstPick(book, game, options, move));
                }
            } else if (game.kind(run.moves().get(move)) == ActionKind.PLAY) {
                G ended = game.after(exit);
                G real = game.copy();
                int next = move;
                for (boolean done = false; !done; next++) {
                    done = real.kind(run.moves().get(next)) == ActionKind.END_TURN;
                    real.apply(run.moves().get(next), Events.NONE);
                    done |= !book.inBattle(real);
                }
                boolean blind = !drawsIn(book, game, run.part(move, next).moves());
                boolean wins = book.battlesWon(real) > book.battlesWon(game)
                        && book.battlesWon(ended) == book.battlesWon(game);
                if (blind
                        && (kind == Kind.SKIPPED_KILL
                                ? wins
                                : book.ownHealth(ended) == 0 && book.ownHealth(real) > 0)) {
                    chances.add(new Chance(move, exit, 0));
                }
            }
        }
        return chances;
    }

    /** Whether the moves draw a card on the way, so that the player could not have known how they would end. */
    private static <G extends Game<G>> boolean drawsIn(StudyBook<G> book, G start, IntList moves) {
        G game = start;
        for (int i = 0; i < moves.size() - 1; i++) {
            G next = game.after(moves.get(i));
            if (Hands.gains(book.turnBook(), game, next)) {
                return true;
            }
            game = next;
        }
        return false;
    }

    /** By the search bot's own means: trial battles, or in a long run the ranking. */
    private static <G extends Game<G>> Chance worstPick(StudyBook<G> book, G game, IntList options, int move) {
        Map<Integer, Double> worths = new TreeMap<>();
        if (Effort.isLong(book)) {
            IntList ranking = Ranking.of(book.items());
            for (int action : options.toArray()) {
                if (book.itemTaken(game, action) >= 0) {
                    worths.put(action, -1.0 * ranking.indexOf(book.itemTaken(game, action)));
                }
            }
        } else {
            Appraisal<G> trials = Appraisal.of(book, game, move);
            while (trials.resamples() < JUDGING_RESAMPLES) {
                trials.refine();
            }
            for (int option = 0; option < trials.size(); option++) {
                worths.put(trials.action(option), trials.value(option));
            }
        }
        Map.Entry<Integer, Double> worst = java.util.Collections.min(worths.entrySet(), Map.Entry.comparingByValue());
        return new Chance(move, worst.getKey(), java.util.Collections.max(worths.values()) - worst.getValue());
    }

    public boolean isNamedIn(Review<?> review) {
        return review.findings().stream().anyMatch(finding -> finding.move() == move);
    }
}
