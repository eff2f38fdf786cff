package cardclash.lab;

import cardclash.bots.Bot;
import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.Mode;
import cardclash.core.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Plays numbered games. Each takes its seeds from the lab's seed and its own number alone. */
final class Simulation {
    private static final int ACTION_LIMIT = 10_000;
    private static final int GAME_STREAM = 0;
    private static final int BOT_STREAM = 1;

    private Simulation() {}

    /** {@code openings} are first actions that the games take in turn; with none, the bot makes every move. */
    static Tally run(Mode<?> mode, List<Integer> openings, BotKind bot, int seed, int games, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Tally>> shards = new ArrayList<>();
            for (long shard = 0; shard < threads; shard++) {
                int from = (int) (games * shard / threads);
                int to = (int) (games * (shard + 1) / threads);
                shards.add(CompletableFuture.supplyAsync(() -> playRange(mode, openings, bot, seed, from, to), pool));
            }
            return shards.stream().map(CompletableFuture::join).reduce(Tally.EMPTY, Tally::plus);
        } finally {
            pool.shutdownNow();
        }
    }

    private static Tally playRange(Mode<?> mode, List<Integer> openings, BotKind bot, int seed, int from, int to) {
        Tally tally = Tally.EMPTY;
        for (int index = from; index < to; index++) {
            try {
                Integer opening = openings.isEmpty() ? null : openings.get(index % openings.size());
                tally = tally.plus(Tally.of(play(mode, opening, bot, Rng.derive(seed, index))));
            } catch (RuntimeException defect) {
                throw new IllegalStateException(
                        "Game " + index + " of this seed failed: " + defect.getMessage(), defect);
            }
        }
        return tally;
    }

    /** One run, up to its end or its goal. */
    static <G extends Game<G>> G play(Mode<G> mode, @Nullable Integer opening, BotKind kind, int seed) {
        G game = mode.start(Rng.derive(seed, GAME_STREAM));
        if (opening != null) {
            game.apply(opening, Events.NONE);
        }
        Bot<G> bot = kind.create(Rng.derive(seed, BOT_STREAM));
        for (int actions = 0; !game.over() && !game.won(); actions++) {
            if (actions == ACTION_LIMIT) {
                throw new IllegalStateException("it did not end within " + ACTION_LIMIT + " actions");
            }
            game.apply(bot.choose(game), Events.NONE);
        }
        return game;
    }
}
