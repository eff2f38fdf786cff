package cardclash.lab.analysis;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Study;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** What {@code --set} did: the same bot plays the same seeds on both contents. */
public final class BeforeAndAfter {
    private static final int SELDOM = 10;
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

    /** {@code changed} are the keys of the entries that differ. */
    public static <G extends Game<G>> void report(
            Report report, Study<G> study, StudyBook<G> unchanged, List<String> changed) {
        Map<Integer, LongAdder> holders = new LinkedHashMap<>();
        List<Item> items = study.book().items();
        IntStream.range(0, items.size())
                .filter(item -> changed.contains(items.get(item).key()))
                .forEach(item -> holders.put(item, new LongAdder()));
        Study<G> original = study.on(unchanged);
        BotMaker<G> bot = study.bot();
        // One list serves both sides, since a second fit would add noise that the interval does not cover.
        BotMaker<G> originalBot = study.botFor(unchanged);
        int streamSeed = study.seed(SimulateAnalysis.STREAM);
        List<Pair> total = pairs();
        study.workers()
                .run("change", study.games(), BeforeAndAfter::pairs, (pairs, index) -> {
                    String seed = Study.seedText(streamSeed, index);
                    int[] was = outcome(original, "unchanged", index, seed, originalBot, Map.of());
                    int[] is = outcome(study, "changed", index, seed, bot, holders);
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
        holders.forEach((item, runs) -> report.note(use(items.get(item), runs.sum(), study.games())));
    }

    /** A change to an item that the bot hardly holds is no test of that item. */
    static String use(Item item, long held, int games) {
        String forced = " \"card " + item.id() + "\" forces it into the runs.";
        if (held == 0) {
            return "The bot never picked " + item.name() + ", so these figures say nothing of its worth to a player."
                    + forced;
        }
        return "The bot ended " + held + " of " + games + " runs with " + item.name()
                + (held * SELDOM < games ? ", too few to show its worth." + forced : ".");
    }

    private static List<Pair> pairs() {
        return MEASURES.stream().map(unused -> new Pair()).toList();
    }

    private static <G extends Game<G>> int[] outcome(
            Study<G> study, String side, int index, String seed, BotMaker<G> bot, Map<Integer, LongAdder> holders) {
        int[] measures = new int[MEASURES.size()];
        study.playOne(side, index, seed, bot, (game, won) -> {
            measures[0] = won ? 1 : 0;
            measures[1] = study.book().battlesWon(game);
            measures[2] = game.score();
            IntList held = new IntList();
            study.book().holdings(game, held);
            holders.forEach((item, runs) -> runs.add(held.contains(item) ? 1 : 0));
        });
        return measures;
    }
}
