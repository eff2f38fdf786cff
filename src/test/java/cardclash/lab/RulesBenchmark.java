package cardclash.lab;

import cardclash.Modes;
import cardclash.bots.Bot;
import cardclash.bots.RandomBot;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Card plays a second over whole random runs. scripts/benchmark-rules runs it; the figure is "run:cardPlays". */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 8, time = 2)
@OutputTimeUnit(TimeUnit.SECONDS)
public class RulesBenchmark {
    @Param({"classic", "forge", "auto"})
    public String mode;

    private int games;

    /** JMH reports each field as a rate. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Counters {
        public long cardPlays;
    }

    @Benchmark
    public int run(Counters counters) {
        int seed = Rng.derive(1, games++);
        Game<?> game =
                switch (mode) {
                    case "classic" -> finish(Modes.CLASSIC.start(seed), seed);
                    case "forge" -> finish(Modes.FORGE.start(seed), seed);
                    default ->
                        finish(
                                Modes.AUTO
                                        .start(seed)
                                        .after(Modes.AUTO.pickHero(Modes.AUTO
                                                .content()
                                                .leaders()
                                                .get(games % 3)
                                                .id())),
                                seed);
                };
        counters.cardPlays += game.cardPlays();
        return game.score();
    }

    private static <G extends Game<G>> G finish(G game, int seed) {
        Bot<G> bot = new RandomBot<>(~seed);
        while (!game.over() && !game.won()) {
            game.apply(bot.choose(game), Events.NONE);
        }
        return game;
    }
}
