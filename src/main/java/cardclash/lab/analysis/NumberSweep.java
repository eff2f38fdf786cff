package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.List;
import java.util.stream.IntStream;

/** What {@code --set id.field=4..12} asks: the same bot plays the same seeds with each value of one number. */
public final class NumberSweep {
    /** The content with one value of the number. */
    public record Step<G extends Game<G>>(String field, int value, StudyBook<G> book) {}

    private NumberSweep() {}

    public static <G extends Game<G>> void report(
            Report report, Study<G> study, List<Step<G>> steps, List<String> changed) {
        Report.Table table = report.table(
                "sweep", "Run wins by " + steps.get(0).field(), Report.Chart.CURVE, "value", "winRate", "change");
        List<Played> plain = study.play("sweep", study.games(), study.bot());
        double[] usual = Study.wins(plain);
        List<Item> items = study.book().items();
        IntStream.range(0, items.size())
                .filter(item -> changed.contains(items.get(item).key()))
                .forEach(item -> report.note(BeforeAndAfter.use(
                        items.get(item),
                        plain.stream()
                                .filter(run -> run.copiesByItem()[item] > 0)
                                .count(),
                        study.games())));
        for (Step<G> step : steps) {
            List<Played> runs = study.on(step.book()).play("sweep", study.games(), study.botFor(step.book()));
            table.row(step.value(), Study.winRate(runs), Estimate.paired(Study.wins(runs), usual));
        }
        report.lead(table);
    }
}
