package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.lab.model.Baseline;
import cardclash.lab.model.Dataset;
import cardclash.lab.model.Scorecard;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Can a deck's win rate be told from its list? */
public final class PredictAnalysis implements Analysis {
    /** A model's marks on the test games. {@code gain} is the baseline's log loss less its own. */
    public record Graded(
            Estimate logLoss,
            Estimate brier,
            Estimate accuracy,
            Estimate gain,
            boolean beatsBaseline,
            List<Scorecard.Band> calibration) {}

    /** By model name, simplest first. */
    public static <G extends Game<G>> Map<String, Graded> grade(Study<G> study) {
        Dataset data = Models.data(study);
        return grade(study, study.flag("shuffle") ? data.shuffled(study.seed("shuffled labels")) : data);
    }

    static <G extends Game<G>> Map<String, Graded> grade(Study<G> study, Dataset data) {
        int seed = study.seed("model scores");
        Scorecard baseline = new Scorecard(data, new Baseline(data), seed, study.bootstraps());
        Map<String, Scorecard> cards = new LinkedHashMap<>();
        Models.all(study, data)
                .forEach((name, model) -> cards.put(name, new Scorecard(data, model, seed, study.bootstraps())));
        List<Estimate> gains =
                cards.values().stream().map(card -> card.gainOver(baseline)).toList();
        boolean[] found = Findings.among(gains);
        Map<String, Graded> grades = new LinkedHashMap<>();
        cards.forEach((name, card) -> {
            Estimate gain = gains.get(grades.size());
            boolean better = found[grades.size()] && gain.value() > 0;
            grades.put(
                    name,
                    new Graded(
                            card.logLoss(),
                            card.brier(),
                            card.accuracy().asPercent(),
                            gain,
                            better,
                            card.calibration()));
        });
        return grades;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Dataset data = Models.data(study);
        Report report = new Report()
                .fact("trainingBattles", "Battles for training", data.training().size())
                .fact(
                        "validationBattles",
                        "Battles for validation",
                        data.validation().size())
                .fact("testBattles", "Battles for testing", data.test().size());
        if (data.test().isEmpty() || data.training().isEmpty()) {
            return report.note("There are too few games to both train and test a model. Raise --games.");
        }
        Map<String, Graded> grades = grade(study);
        var scores = report.table(
                "models",
                "Models on the test games",
                Report.Chart.BARS,
                "model",
                "logLoss",
                "brier",
                "accuracy",
                "logLossSaved",
                "beatsBaseline");
        var calibration = report.table(
                "calibration", "Calibration", Report.Chart.NONE, "model", "band", "battles", "predictedPercent", "won");
        grades.forEach((name, graded) -> {
            scores.row(
                    name, graded.logLoss(), graded.brier(), graded.accuracy(), graded.gain(), graded.beatsBaseline());
            for (Scorecard.Band band : graded.calibration()) {
                calibration.row(
                        name,
                        band.lowPercent() + "-" + band.highPercent() + "%",
                        band.battles(),
                        Math.round(1000 * band.predicted()) / 10.0,
                        band.observed());
            }
        });
        if (study.flag("shuffle")) {
            report.note("Wins and losses were shuffled, so no model should beat the baseline.");
        }
        return report.note(
                "Lower log loss and Brier scores are better. The baseline knows only the battle number; net0 to net2 have 0 to 2 hidden layers.");
    }
}
