package cardclash.lab.model;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.value.Chooser;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Weights;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.study.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Learns a mode's evaluation from the lab's own games, and checks one on seeds that it has never seen. */
public final class Training {
    /** The positions whose estimate fell in one fifth of the range. Rates are in percent. */
    public record Fifth(int from, int positions, double estimated, double won) {
        /** Fewer positions say too little of the real rate. */
        public static final int ENOUGH = 200;

        public static final int TOLERANCE = 10;

        public boolean misses() {
            return positions >= ENOUGH && Math.abs(estimated - won) > TOLERANCE;
        }
    }

    /** Each round has so many tenths of the games. The first drafts by rank, and the others by what is learned so far. */
    private static final List<Integer> TENTHS = List.of(1, 1, 1, 1, 2, 3);

    private Training() {}

    public static <G extends Game<G>> Weights learn(StudyBook<G> book, Workers workers, int seed, int games) {
        Weights weights = Weights.read("");
        List<List<Examples.Example>> rounds = new ArrayList<>();
        for (int tenths : TENTHS) {
            Evaluation<G> latest = new Evaluation<>(book, weights);
            Drafter<G> byRank = Drafters.seasoned(book);
            IntFunction<Bot<G>> player = rounds.isEmpty()
                    ? each -> Bots.drafting(book, byRank, each)
                    : each -> Chooser.steadyPlayer(latest, each);
            rounds.add(new Examples<>(book, latest, player)
                    .play(workers, "round " + (rounds.size() + 1), seed, Math.max(1, games / 10 * tenths)));
            weights = Weights.read(WeightFitter.fit(rounds).text());
        }
        // A player who follows an estimate seeks out its errors, so it flatters that player's own positions.

        Evaluation<G> last = new Evaluation<>(book, weights);
        return Weights.read(Calibration.of(
                        weights,
                        new Examples<>(book, last, each -> Chooser.steadyPlayer(last, each))
                                .play(workers, "calibration", seed, Math.max(1, games / 10)))
                .text());
    }

    public static <G extends Game<G>> List<Fifth> check(
            StudyBook<G> book, Evaluation<G> evaluation, Workers workers, int seed, int games) {
        List<Examples.Example> examples = new Examples<>(
                        book, evaluation, each -> Chooser.steadyPlayer(evaluation, each))
                .play(workers, "held out", seed, games);
        return IntStream.range(0, 5)
                .mapToObj(fifth -> {
                    List<Examples.Example> within = examples.stream()
                            .filter(example -> Math.min(4, example.chance() / 200) == fifth)
                            .toList();
                    return new Fifth(
                            20 * fifth,
                            within.size(),
                            within.stream()
                                            .mapToInt(Examples.Example::chance)
                                            .average()
                                            .orElse(0)
                                    / 10,
                            100
                                    * within.stream()
                                            .mapToInt(example -> example.won() ? 1 : 0)
                                            .average()
                                            .orElse(0));
                })
                .toList();
    }
}
