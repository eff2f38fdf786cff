package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Study;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How hard is the game? Plays whole runs with one bot, in constant memory. */
public final class SimulateAnalysis implements Analysis {
    static final String STREAM = "simulate";

    static <G extends Game<G>> Tally<G> tally(Study<G> study, BotMaker<G> bot) {
        int streamSeed = study.seed(STREAM);
        Tally<G> total = new Tally<>(study.book());
        study.workers()
                .run(
                        STREAM,
                        study.games(),
                        () -> new Tally<>(study.book()),
                        (tally, index) -> study.playOne(STREAM, index, Study.seedText(streamSeed, index), bot, tally))
                .forEach(total::add);
        return total;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        BotMaker<G> bot = study.bot();
        long start = System.nanoTime();
        Tally<G> tally = tally(study, bot);
        double seconds = (System.nanoTime() - start) / 1e9;
        Tally.Battles all = new Tally.Battles();
        tally.byNumber.values().forEach(all::add);
        Report report = new Report()
                .fact("wins", "Wins", tally.wins.sum())
                .fact("winRate", "Win rate", tally.wins.rate())
                .fact("meanScore", "Mean score", tally.score.mean())
                .fact("meanBattlesWon", "Battles won a run", tally.battlesWon.mean())
                .fact("meanTurns", "Turns a battle", all.turns.mean())
                .fact("turnLimitRate", "Battles at the turn limit", Estimate.rate(all.atLimit, all.wins.count()))
                .fact("cardPlays", "Card plays", tally.cardPlays)
                .fact("seconds", "Seconds", seconds);
        battles(report, tally);
        if (!study.book().heroes().isEmpty()) {
            Report.Table heroes = report.table("heroes", "Runs by hero", Report.Chart.BARS, "hero", "runs", "winRate");
            new TreeMap<>(tally.byHero).forEach((hero, runs) -> heroes.row(hero, runs.count(), runs.rate()));
        }
        items(report, tally, study.book().items());
        return report.note(
                "An item's win rate is that of the runs that picked it. Long runs pick more, so it flatters every item; priority ranks them fairly.");
    }

    private static void battles(Report report, Tally<?> tally) {
        Report.Table curve = report.table(
                "battles", "Difficulty by battle number", Report.Chart.CURVE, "battle", "fought", "winRate", "turns");
        new TreeMap<>(tally.byNumber)
                .forEach((number, all) -> curve.row(number, all.wins.count(), all.wins.rate(), all.turns.mean()));
        Report.Table enemies = report.table(
                "enemies", "Enemies, hardest first", Report.Chart.BARS, "enemy", "fought", "winRate", "turns");
        new TreeMap<>(tally.byEnemy)
                .entrySet().stream()
                        .sorted(Comparator.comparingDouble(
                                enemy -> enemy.getValue().wins.rate().value()))
                        .forEach(enemy -> {
                            Tally.Battles all = enemy.getValue();
                            enemies.row(enemy.getKey(), all.wins.count(), all.wins.rate(), all.turns.mean());
                        });
    }

    private static void items(Report report, Tally<?> tally, List<Item> items) {
        Report.Table table = report.table(
                "items",
                "Items, by the runs that picked them",
                Report.Chart.BARS,
                "item",
                "picked",
                "winRate",
                "offerRate",
                "pickRate");
        Tally.Picks[] picks = tally.byItem;
        IntStream.range(0, picks.length)
                .filter(item -> picks[item].offered > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(item ->
                        -Estimate.rate(picks[item].won, picks[item].picked).value()))
                .forEach(item -> table.row(
                        items.get(item).id(),
                        picks[item].picked,
                        Estimate.rate(picks[item].won, picks[item].picked),
                        Estimate.rate(picks[item].offered, tally.wins.count()),
                        Estimate.rate(picks[item].picked, picks[item].offered)));
    }
}
