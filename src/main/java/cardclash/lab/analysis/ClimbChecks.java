package cardclash.lab.analysis;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.draft.Habits;
import cardclash.bots.judge.Grade;
import cardclash.bots.judge.Judging;
import cardclash.bots.judge.Workbench;
import cardclash.bots.play.Bots;
import cardclash.bots.play.Pilot;
import cardclash.core.data.IntList;
import cardclash.core.data.Lists;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Kind;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** The health checks of a climb with doors, shops, rigs and tiers. */
final class ClimbChecks<G extends Game<G>> {
    private static final String STREAM = RunChecks.STREAM;

    /**
     * What one run shows.
     *
     * @param costs by battle, the share of max HP that it cost
     * @param purses by shop, the share of its stock's price that the player held
     */
    private record Log(
            boolean won,
            List<Double> costs,
            List<Double> purses,
            int earned,
            int unspent,
            int elites,
            int elitesTaken) {}

    private final RunChecks<G> runs;
    private final Study<G> study;
    private final StudyBook<G> book;
    private final Workbench<G> bench;
    private final Drafter<G> list;

    ClimbChecks(RunChecks<G> runs, Workbench<G> bench) {
        this.runs = runs;
        this.bench = bench;
        study = runs.study;
        book = study.book();
        list = Drafters.priority(book, PriorityAnalysis.list(study));
    }

    List<HealthCheck> checks() {
        return Lists.plus(ofRuns(), unfairCards());
    }

    List<HealthCheck> ofRuns() {
        List<Log> byList = logs(book, study.games(), (index, seed) -> Bots.drafting(book, list, seed));
        List<Log> searched = logs(book, study.searchGames(), BotKind.SEARCH.maker(book, study));
        List<Played> simple = study.play(STREAM, study.games(), BotKind.SIMPLE.maker(book, study));
        List<HealthCheck> checks = new ArrayList<>(List.of(
                HealthCheck.atMost("Difficulty", "Run wins, simple bot", Study.winRate(simple), 15),
                HealthCheck.between("Difficulty", "Run wins, priority list", Study.winRate(runs.priority), 35, 60),
                HealthCheck.between("Difficulty", "Run wins, search", wins(searched), 70, 90),
                threat(byList)));
        checks.addAll(scarcity(byList));
        checks.addAll(doors(searched));
        checks.addAll(rigs());

        checks.addAll(TierChecks.of(runs, bench));
        return checks;
    }

    private HealthCheck threat(List<Log> logs) {
        Estimate least = null;
        int floor = 0;
        for (int battle = 1; battle < book.battles(); battle++) {
            int place = battle;
            Estimate cost = Estimate.mean(logs.stream()
                    .filter(log -> log.costs.size() > place)
                    .mapToDouble(log -> log.costs.get(place))
                    .toArray());
            if (least == null || cost.value() < least.value()) {
                least = cost;
                floor = battle + 1;
            }
        }
        return HealthCheck.atLeast(
                "Threat",
                "Max HP that the mildest floor from 2 costs (" + floor + ")",
                Objects.requireNonNull(least),
                10);
    }

    private List<HealthCheck> scarcity(List<Log> logs) {
        return List.of(
                HealthCheck.atMost(
                        "Scarcity",
                        "Median share of a shop's stock that the purse buys",
                        overRuns(
                                logs,
                                some -> new Median()
                                        .evaluate(some.stream()
                                                .flatMap(log -> log.purses.stream())
                                                .mapToDouble(share -> share)
                                                .toArray())),
                        50),
                HealthCheck.atMost(
                        "Scarcity",
                        "Credits unspent at the end, of those earned",
                        overRuns(logs, some -> ratio(some, Log::unspent, Log::earned)),
                        20));
    }

    private List<HealthCheck> doors(List<Log> searched) {
        Habits<G> habits = new Habits<>(book);
        Pilot.Policy<G> blind = (game, options, rng) ->
                book.choosesRoute(game) ? options.get(rng.below(options.size())) : habits.choose(game, options, rng);
        int resamples = study.option("resamples", Bots.RESAMPLES);
        List<Log> atRandom = logs(book, searched.size(), (index, seed) -> Bots.scouting(book, blind, seed, resamples));
        return List.of(
                HealthCheck.atLeast(
                        "Doors",
                        "Run wins that search's doors add to random ones",
                        Estimate.paired(won(searched), won(atRandom)),
                        5),
                HealthCheck.between(
                        "Doors",
                        "Elite doors that search takes",
                        overRuns(searched, some -> ratio(some, Log::elitesTaken, Log::elites)),
                        20,
                        60));
    }

    private List<HealthCheck> rigs() {
        List<HealthCheck> checks = new ArrayList<>();
        Map<String, double[]> wins = new LinkedHashMap<>();
        for (StudyBook.HeroOption rig : book.heroes()) {
            StudyBook<G> own = book.withHero(rig.id());
            double[] byList = winsOf(own, list);
            wins.put(rig.id(), byList);
            for (Strategy archetype : Strategy.ofTags(book)) {
                if (archetype.name().equals(rig.archetype())) {
                    double[] committed = winsOf(own, favouring(archetype));
                    wins.put(rig.id(), committed);
                    checks.add(HealthCheck.atLeast(
                            "Rigs",
                            "Run wins that " + rig.id() + " gains by drafting " + archetype.name(),
                            Estimate.paired(committed, byList),
                            5));
                }
            }
        }
        Comparator<String> byWins = Comparator.comparingDouble(id -> StatUtils.mean(wins.get(id)));
        String best = Collections.max(wins.keySet(), byWins);
        String worst = Collections.min(wins.keySet(), byWins);
        checks.add(HealthCheck.atMost(
                "Rigs",
                "Lead of the best rig (" + best + ") over the worst (" + worst + ")",
                Estimate.paired(Objects.requireNonNull(wins.get(best)), Objects.requireNonNull(wins.get(worst))),
                20));
        return checks;
    }

    /** The archetype's cards take the list's best places for cards. Relics keep theirs, so that cards do not drain the purse. */
    private Drafter<G> favouring(Strategy archetype) {
        int[] order = PriorityAnalysis.list(study);
        IntPredicate isCard = item -> book.items().get(item).kind() == Item.Kind.CARD;
        PrimitiveIterator.OfInt cards = Arrays.stream(
                        Plan.promoted(Arrays.stream(order).filter(isCard).toArray(), archetype.items()::contains))
                .iterator();
        return Drafters.priority(
                book,
                Arrays.stream(order)
                        .map(item -> isCard.test(item) ? cards.nextInt() : item)
                        .toArray());
    }

    private double[] winsOf(StudyBook<G> own, Drafter<G> drafter) {
        return Study.wins(Runs.drafted(study.on(own), STREAM, study.games(), drafter));
    }

    /** The cards of edition 1 are the owner's, and keep their figures whatever the verdict. */
    private HealthCheck unfairCards() {
        Catalog catalog = bench.catalog();
        List<String> keys = book.items().stream()
                .filter(item -> item.kind() == Item.Kind.CARD && item.offered())
                .map(Item::key)
                .filter(key -> Objects.requireNonNull(catalog.find(key)).get(Kind.SINCE) > 1)
                .toList();
        List<String> unfair = study
                .map(
                        "verdicts",
                        keys.size(),
                        (i, seed) -> Judging.of(
                                        bench, List.of(keys.get(i)), Judging.USUAL_SEED, new Judging.Listener() {})
                                .get(0))
                .stream()
                .filter(verdict -> verdict.grade() == Grade.WEAK || verdict.grade() == Grade.STRONG)
                .map(verdict -> Draft.idOf(verdict.key()))
                .toList();
        double share = (double) unfair.size() / Math.max(1, keys.size());
        return HealthCheck.atMost(
                "Cards",
                "Later cards that card calls weak or strong"
                        + (unfair.isEmpty() ? "" : " (" + String.join(", ", unfair) + ")"),
                new Estimate(share, share, share),
                10);
    }

    private List<Log> logs(StudyBook<G> on, int games, BotMaker<G> maker) {
        return study.map(
                STREAM, games, (index, seed) -> log(on, on.start(seed, index), maker.make(index, Study.botSeed(seed))));
    }

    private Log log(StudyBook<G> on, G game, Bot<G> bot) {
        List<Double> costs = new ArrayList<>();
        List<Double> purses = new ArrayList<>();
        IntList options = new IntList();
        int earned = 0;
        int elites = 0;
        int elitesTaken = 0;
        int health = on.ownHealth(game);
        for (int actions = 0; actions < Replay.MAX_MOVES && !game.over() && !game.won(); actions++) {
            int action = bot.choose(game);
            int credits = on.credits(game);
            boolean fighting = on.inBattle(game);
            boolean shopping = on.stockPrice(game) > 0;
            health = fighting ? health : on.ownHealth(game);
            if (on.choosesRoute(game)) {
                game.options(options);
                elites += Arrays.stream(options.toArray()).anyMatch(door -> on.isPerilous(game, door)) ? 1 : 0;
                elitesTaken += on.isPerilous(game, action) ? 1 : 0;
            }
            game.apply(action, Events.NONE);
            earned += Math.max(0, on.credits(game) - credits);
            if (fighting && !on.inBattle(game)) {
                costs.add((health - on.ownHealth(game)) / 1000.0);
            } else if (!shopping && on.stockPrice(game) > 0) {
                purses.add((double) on.credits(game) / on.stockPrice(game));
            }
        }
        return new Log(game.won(), costs, purses, earned, on.credits(game), elites, elitesTaken);
    }

    private Estimate overRuns(List<Log> logs, ToDoubleFunction<List<Log>> statistic) {
        return study.bootstrap(
                "climb",
                logs.size(),
                picks -> statistic.applyAsDouble(
                        Arrays.stream(picks).mapToObj(logs::get).toList()));
    }

    private static double ratio(List<Log> logs, ToIntFunction<Log> part, ToIntFunction<Log> whole) {
        return (double) logs.stream().mapToInt(part).sum()
                / Math.max(1, logs.stream().mapToInt(whole).sum());
    }

    private static double[] won(List<Log> logs) {
        return logs.stream().mapToDouble(log -> log.won ? 1 : 0).toArray();
    }

    private static Estimate wins(List<Log> logs) {
        return Estimate.rate(logs.stream().filter(Log::won).count(), logs.size());
    }
}
