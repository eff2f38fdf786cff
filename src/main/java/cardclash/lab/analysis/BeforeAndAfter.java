package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Study;
import java.util.List;

/** What {@code --set} did: the same bot plays the same seeds on both contents. */
public final class BeforeAndAfter {
    private static final List<String> MEASURES = List.of("Win rate", "Battles won", "Score");

    /** One measure, on both sides and as their difference. */
    private record Pair(Sums before, Sums after, Sums gap) {
        Pair() {
            this(new Sums(), new Sums(), new Sums());
        }

        void add(int was, int is) {
            before.add(was);
            after.add(is);
            gap.add((long) is - was);
        }

        void add(Pair other) {
            before.add(other.before);
            after.add(other.after);
            gap.add(other.gap);
        }
    }

    private BeforeAndAfter() {}

    public static <G extends Game<G>> void report(Report report, Study<G> study, StudyBook<G> unchanged) {
        Study<G> original = study.on(unchanged);
        BotMaker<G> bot = study.bot();
        // One list serves both sides, since a second fit would add noise that the interval does not cover.
        BotMaker<G> originalBot = study.botFor(unchanged);
        int streamSeed = study.seed(SimulateAnalysis.STREAM);
        List<Pair> total = pairs();
        study.workers()
                .run("change", study.games(), BeforeAndAfter::pairs, (pairs, index) -> {
                    String seed = Study.seedText(streamSeed, index);
                    int[] was = outcome(original, "unchanged", index, seed, originalBot);
                    int[] is = outcome(study, "changed", index, seed, bot);
                    for (int i = 0; i < was.length; i++) {
                        pairs.get(i).add(was[i], is[i]);
                    }
                })
                .forEach(pairs -> {
                    for (int i = 0; i < pairs.size(); i++) {
                        total.get(i).add(pairs.get(i));
                    }
                });
        Pair wins = total.get(0);
        Estimate winGap = wins.gap.mean().asDifference().asPercent();
        report.fact("winRateChange", "Change in win rate", winGap);
        Report.Table table = report.table(
                "change", "Against unchanged content", Report.Chart.NONE, "measure", "unchanged", "changed", "change");
        table.row(MEASURES.get(0), wins.before.rate(), wins.after.rate(), winGap);
        for (int i = 1; i < total.size(); i++) {
            Pair pair = total.get(i);
            table.row(
                    MEASURES.get(i),
                    pair.before.mean(),
                    pair.after.mean(),
                    pair.gap.mean().asDifference());
        }
        report.lead(table);
    }

    private static List<Pair> pairs() {
        return MEASURES.stream().map(unused -> new Pair()).toList();
    }

    private static <G extends Game<G>> int[] outcome(
            Study<G> study, String side, int index, String seed, BotMaker<G> bot) {
        int[] measures = new int[MEASURES.size()];
        study.playOne(side, index, seed, bot, (game, won) -> {
            measures[0] = won ? 1 : 0;
            measures[1] = study.book().battlesWon(game);
            measures[2] = game.score();
        });
        return measures;
    }
}
