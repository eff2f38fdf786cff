package cardclash.lab.analysis;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.judge.Workbench;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.ArchetypeChecks.Grade;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The checks of {@link Targets#banded}. */
final class BandedChecks<G extends Game<G>> {

    private static final List<String> EASY = List.of("frost", "bleed", "burn", "combo");

    private static final int BOSS = 10;
    private static final int FIRST_LATE = 7;
    /** About what a run has drafted by the late fights. */
    private static final int BURST_CARDS = 9;

    private final Study<G> study;
    private final StudyBook<G> book;
    private final RunChecks<G> runs;
    private final Workbench<G> bench;

    BandedChecks(RunChecks<G> runs, Workbench<G> bench) {
        this.bench = bench;
        study = runs.study;
        this.runs = runs;
        book = study.book();
    }

    List<HealthCheck> checks() {
        List<HealthCheck> checks = new ArrayList<>(List.of(
                HealthCheck.between("Difficulty", "Run wins, random bot", Study.winRate(runs.random), 1, 15),
                HealthCheck.between(
                        "Difficulty",
                        "Run wins, priority list",
                        Study.winRate(runs.priority),
                        40,
                        book.hasBuilds() ? 65 : 70),
                book.hasBuilds()
                        ? HealthCheck.between("Difficulty", "Run wins, search", Study.winRate(runs.searched()), 70, 90)
                        : runs.bestBot(60, 90),
                HealthCheck.atLeast("Curve", "First attempts won, fights 1-3", fights(1, 3), 90),
                HealthCheck.between("Curve", "First attempts won, fights 4-6", fights(4, 6), 75, 95),
                HealthCheck.between("Curve", "First attempts won, fights 7-9", fights(FIRST_LATE, 9), 60, 85),
                HealthCheck.between("Curve", "First attempts won, boss", fights(BOSS, BOSS), 45, 80),
                HealthCheck.atMost("Curve", "Fights 7-9 won by burst cards alone", burstAlone(), 50),
                new HealthCheck("Length", "Median rounds in a battle", medianRounds(), "4 to 10", 4, 10),
                brokenCombos()));
        checks.addAll(easyArchetypes());
        book.heroes().stream().filter(hero -> !hero.leader()).forEach(hero -> checks.add(hero(hero)));
        if (book.hasBuilds()) {
            checks.addAll(new BuildChecks<>(study).checks());
            checks.addAll(TierChecks.of(runs, bench));
        }
        return checks;
    }

    private List<HealthCheck> easyArchetypes() {
        ArchetypeChecks<G> archetypes = new ArchetypeChecks<>(study);
        List<HealthCheck> checks = new ArrayList<>(List.of(
                archetypes.grade("frost", Stage.EARLY, Grade.FAIR),
                archetypes.gradeWithoutPayoffs("frost", Stage.LATE, Grade.WEAK),
                archetypes.grade("bleed", Stage.EARLY, Grade.STRONG),
                archetypes.fades("bleed", Stage.EARLY, Stage.MID),
                archetypes.greatLate("bleed"),
                archetypes.grade("burn", Stage.EARLY, Grade.STRONG),
                archetypes.grade("burn", Stage.MID, Grade.STRONG),
                archetypes.grade("burn", Stage.LATE, Grade.WEAK),
                archetypes.grade("combo", Stage.EARLY, Grade.STRONG)));
        EASY.forEach(tag -> checks.add(archetypes.worksWithFew(tag)));
        EASY.forEach(tag -> checks.add(archetypes.shares(tag)));
        EASY.forEach(tag -> checks.add(archetypes.needsManyParts(tag)));
        return checks;
    }

    private Estimate fights(int first, int last) {
        return Runs.battleRate(runs.priority, number -> number >= first && number <= last);
    }

    private Estimate burstAlone() {
        List<Integer> burst = IntStream.range(0, book.items().size())
                .filter(item -> book.items().get(item).tags().contains("burst"))
                .boxed()
                .toList();
        return Runs.rate(
                study.map("burst", study.games(), (index, seed) -> {
                    Rng rng = new Rng(seed);
                    IntList deck = new IntList();
                    book.holdings(book.start(seed, index), deck);
                    for (int i = 0; i < BURST_CARDS; i++) {
                        deck.add(rng.pick(burst));
                    }
                    G game = book.battle(deck, FIRST_LATE + rng.below(BOSS - FIRST_LATE), 100, rng.next());
                    int before = book.battlesWon(game);
                    Bot<G> player = Bots.greedy(book, rng.next());
                    while (book.inBattle(game)) {
                        game.apply(player.choose(game), Events.NONE);
                    }
                    return book.battlesWon(game) > before;
                }),
                won -> won);
    }

    private Estimate medianRounds() {
        return study.bootstrap("rounds", runs.priority.size(), sample -> {
            int[] rounds = Arrays.stream(sample)
                    .flatMap(run -> runs.priority.get(run).battles().stream().mapToInt(Played.Fought::turns))
                    .sorted()
                    .toArray();
            return rounds[rounds.length / 2];
        });
    }

    /** They should exist, so the check cannot pass until one has been seen. */
    private HealthCheck brokenCombos() {
        Estimate rate = Runs.rate(
                runs.priority,
                run -> run.battles().stream()
                        .anyMatch(battle -> battle.number() == BOSS && battle.won() && battle.turns() <= 2));
        return new HealthCheck("Variety", "Runs that kill the boss by round 2", rate, "some, under 3%", 1e-9, 0.03);
    }

    /** Every hero drafts by the leaders' list. In an edition without builds, the hero with one life may fall any distance behind. */
    private HealthCheck hero(StudyBook.HeroOption hero) {
        Drafter<G> drafter = Drafters.priority(book, PriorityAnalysis.list(study));
        int games = Math.min(runs.fewerGames(), runs.priority.size());
        double[] wins = Study.wins(Runs.drafted(study.on(book.withHero(hero.id())), RunChecks.STREAM, games, drafter));
        Estimate lead = Estimate.paired(wins, Study.wins(runs.priority.subList(0, games)));
        String measure = "Run wins, " + hero.id() + " minus the leaders";
        int most = book.hasBuilds() ? 15 : 20;
        return hero.oneLife() && !book.hasBuilds()
                ? HealthCheck.atMost("Heroes", measure, lead, most)
                : HealthCheck.between("Heroes", measure, lead, -most, most);
    }
}
