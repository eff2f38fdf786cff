package cardclash.lab.model;

import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Weights;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.study.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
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

    private static final int GAMES_A_VARIANT = 50;
    private static final int VARIED_PERCENT = 50;

    private Training() {}

    public static <G extends Game<G>> Weights learn(Variants<G> variants, Workers workers, int seed, int games) {
        Weights weights = Weights.read("");
        List<List<Examples.Example>> rounds = new ArrayList<>();
        for (int tenths : TENTHS) {
            Weights latest = weights;
            boolean byRank = rounds.isEmpty();
            rounds.add(play(workers, "round " + (rounds.size() + 1), seed, games / 10 * tenths, rng -> {
                StudyBook<G> book = rng.chance(VARIED_PERCENT) ? variants.draw(rng) : variants.plain();
                return new Examples<>(book, new Evaluation<>(book, latest), byRank);
            }));
            weights = Weights.read(WeightFitter.fit(rounds).text());
        }
        // A player who follows an estimate seeks out its errors, so it flatters that player's own positions.

        Examples<G> own = new Examples<>(variants.plain(), new Evaluation<>(variants.plain(), weights), false);
        return Weights.read(Calibration.of(weights, play(workers, "calibration", seed, games / 10, rng -> own))
                .text());
    }

    /** Each batch of games asks for its source. */
    private static List<Examples.Example> play(
            Workers workers, String stream, int seed, int games, Function<Rng, Examples<?>> sources) {
        int streamSeed = Rng.derive(seed, Seeds.of(stream));
        int batches = (games + GAMES_A_VARIANT - 1) / GAMES_A_VARIANT;
        AtomicReferenceArray<List<Examples.Example>> played = new AtomicReferenceArray<>(batches);
        workers.run(
                stream,
                batches,
                () -> played,
                (all, batch) -> all.set(
                        batch,
                        sources.apply(new Rng(Rng.derive(~streamSeed, batch)))
                                .play(
                                        streamSeed,
                                        batch * GAMES_A_VARIANT,
                                        Math.min(games, (batch + 1) * GAMES_A_VARIANT))));
        return IntStream.range(0, batches)
                .mapToObj(played::get)
                .flatMap(List::stream)
                .toList();
    }

    public static <G extends Game<G>> List<Fifth> check(
            StudyBook<G> book, Evaluation<G> evaluation, Workers workers, int seed, int games) {
        Examples<G> source = new Examples<>(book, evaluation, false);
        List<Examples.Example> examples = play(workers, "held out", seed, games, rng -> source);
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
