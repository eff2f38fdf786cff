package cardclash.lab.study;

import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * An analysis's bench: a mode, sizes, seeds and threads. Work is drawn from named streams of seeds. The same name
 * gives the same seeds, for paired comparisons; another name gives held-out ones.
 */
public final class Study<G extends Game<G>> {
    /** Enough runs for a sound priority list, and few enough to keep in memory. */
    public static final int LIST_GAMES = 5000;

    /** The option that is set where {@code --fit} was given. */
    public static final String REFIT = "refit";

    private static final int ACTION_LIMIT = 10_000;
    private static final int DECK_SIZE = 10;
    private static final int BOT_STREAM = 1 << 20;
    private static final String BOT = "bot";

    private final StudyBook<G> book;
    private final StudySettings setup;
    private final int games;
    private final int cells;
    private final Map<String, CompletableFuture<Object>> fits;

    public Study(StudyBook<G> book, StudySettings setup, int games, int cells) {
        this(book, setup, games, cells, new ConcurrentHashMap<>());
    }

    private Study(
            StudyBook<G> book, StudySettings setup, int games, int cells, Map<String, CompletableFuture<Object>> fits) {
        this.book = book;
        this.setup = setup;
        this.games = games;
        this.cells = cells;
        this.fits = fits;
    }

    public StudyBook<G> book() {
        return book;
    }

    public int seed(String stream) {
        return Rng.derive(setup.seed(), Seeds.of(stream));
    }

    /** Runs for each fit or evaluation. */
    public int games() {
        return games;
    }

    /** Battle tests for each cell. */
    public int cells() {
        return cells;
    }

    public int option(String name, int fallback) {
        return setup.options().getOrDefault(name, fallback);
    }

    public boolean flag(String name) {
        return option(name, 0) != 0;
    }

    /** Another size. Fits are shared with this study, so each is made at the size that first asks for it. */
    public Study<G> sized(int games, int cells) {
        return new Study<>(book, setup, games, cells, fits);
    }

    /** Other content, on the same seeds. */
    public Study<G> on(StudyBook<G> other) {
        return new Study<>(other, setup, games, cells);
    }

    /** As if {@code --name value} had been given; 1 sets a flag. */
    public Study<G> withOption(String name, int value) {
        return new Study<>(book, setup.with(name, value), games, cells);
    }

    /** The cards in a battle test's deck. */
    public int deckSize() {
        return option("deck", DECK_SIZE);
    }

    /** The bot that {@code --bot} names. */
    public BotMaker<G> bot() {
        return memo(BOT, () -> botFor(book));
    }

    /** The same bot, with the same fitted list, for other content. */
    public BotMaker<G> botFor(StudyBook<G> other) {
        return setup.bot().maker(other, sized(Math.min(games, LIST_GAMES), cells));
    }

    /** As many runs of the search bot as a study of this size can afford. */
    public int searchGames() {
        return (int) Math.max(1, games * setup.searchShare());
    }

    /** The statistic of games 0 to n - 1, with an interval from resampling them. */
    public Estimate bootstrap(String stream, int n, ToDoubleFunction<int[]> statisticOfIndices) {
        return Stats.bootstrap(n, seed(stream), bootstraps(), statisticOfIndices);
    }

    public int bootstraps() {
        return option("bootstraps", Stats.RESAMPLES);
    }

    public boolean askedForBot() {
        return fits.containsKey(BOT);
    }

    /** Runs the tasks in parallel, and returns their results in index order. */
    public <T> List<T> map(String stream, int count, SeededTask<T> task) {
        int streamSeed = seed(stream);
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        workers()
                .run(
                        stream,
                        count,
                        () -> results,
                        (all, index) -> all.set(index, task.run(index, Seeds.of(seedText(streamSeed, index)))));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    public List<Played> play(String stream, int games, BotMaker<G> maker) {
        int streamSeed = seed(stream);
        return map(stream, games, (index, seed) -> {
            Recorder<G> recorder = new Recorder<>(book);
            String seedText = seedText(streamSeed, index);
            playOne(stream, index, seedText, maker, recorder);
            return recorder.played(index, seedText);
        });
    }

    /** The same seeds again, with another bot. */
    public List<Played> replay(String stream, List<Played> runs, BotMaker<G> maker) {
        return map(stream, runs.size(), (i, unused) -> {
            Played run = runs.get(i);
            Recorder<G> recorder = new Recorder<>(book);
            playOne(stream, run.index(), run.seedText(), maker, recorder);
            return recorder.played(run.index(), run.seedText());
        });
    }

    public void playOne(String stream, int index, String seedText, BotMaker<G> maker, Watcher<G> watcher) {
        int seed = Seeds.of(seedText);
        G game = book.start(seed, index);
        try {
            new Runner<>(book, game, maker.make(index, botSeed(seed)), actionLimit()).run(watcher);
        } catch (RuntimeException | StackOverflowError problem) {
            defect(stream, index, seedText, book.hero(game), problem);
        }
        watcher.finished(game, game.won());
    }

    /** 1 for each win and 0 for each loss of the items, padded with filler, at the numbered battle. */
    public double[] battleTests(String stream, int[] items, int number, int count) {
        return new BattleTests<>(this).run(stream, items, number, count);
    }

    /** Plays the battles out. Each result is the player's share of health at the end, less the enemy's. */
    public double[] margins(String stream, int count, BotMaker<G> maker, SeededTask<G> battles) {
        return new BattleTests<>(this).margins(stream, count, maker, battles);
    }

    /** Makes a fit once, however many analyses or threads ask for it. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A key always names the same type.
    public <T> T memo(String key, Supplier<T> fit) {
        CompletableFuture<Object> mine = new CompletableFuture<>();
        CompletableFuture<Object> earlier = fits.putIfAbsent(key, mine);
        if (earlier != null) {
            return (T) earlier.join();
        }
        try {
            T result = fit.get();
            mine.complete(result);
            return result;
        } catch (RuntimeException | Error problem) {
            mine.completeExceptionally(problem);
            throw problem;
        }
    }

    /** How many games have thrown or failed to end so far. */
    public long defectCount() {
        return setup.defects().count();
    }

    /** The first few of them. */
    public List<Defect> defects() {
        return setup.defects().first();
    }

    public static double[] wins(List<Played> games) {
        return games.stream().mapToDouble(game -> game.won() ? 1 : 0).toArray();
    }

    public static Estimate winRate(List<Played> games) {
        return Estimate.rate(games.stream().filter(Played::won).count(), games.size());
    }

    /** Every game's seed passes through text, so that a person can type it in and get the same run. */
    public static String seedText(int streamSeed, int index) {
        return Integer.toUnsignedString(Rng.derive(streamSeed, index), Character.MAX_RADIX);
    }

    public static int botSeed(int gameSeed) {
        return Rng.derive(gameSeed, BOT_STREAM);
    }

    public Workers workers() {
        return setup.workers();
    }

    int actionLimit() {
        return option("max-actions", ACTION_LIMIT);
    }

    void defect(String stream, int index, String seedText, String hero, Throwable problem) {
        setup.defects().add(new Defect(stream, index, seedText, hero, problem.toString()));
    }
}
