package cardclash.lab.analysis;

import cardclash.bots.draft.DeckValue;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Dataset;
import cardclash.lab.model.Encoding;
import cardclash.lab.model.Predictor;
import cardclash.lab.model.Trainer;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/** Which knowledge matters to a drafter: what it has picked so far, or how far the run has come? */
public final class AblateAnalysis implements Analysis {
    private static final int FITS = 5;

    /** What a drafter is kept from knowing. */
    public enum Blindness {
        NONE("nothing", Encoding::bits, true),
        PICKS("picks", Encoding::copiesByStage, false),
        BATTLE("battle number", Encoding::shares, true),
        BOTH("both", Encoding::copies, false);

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
        private final Function<Dataset, Encoding> encoding;

        private final boolean seesPicks;

        Blindness(String label, Function<Dataset, Encoding> encoding, boolean seesPicks) {
            this.label = label;
            this.encoding = encoding;
            this.seesPicks = seesPicks;
        }

        /** Without a hidden layer the items already held add the same to every option, so they cannot sway a pick. */
        DeckValue fit(Dataset data, int units, int seed) {
            Predictor model = Trainer.fit(data, encoding.apply(data), seesPicks ? 1 : 0, units, seed);
            return this == NONE ? model.meanChance(data.battles()) : model.meanLogOdds(data.battles());
        }
    }

    /** {@code loss} is the win rate of the drafter that sees everything, less this one's, on the same seeds. */
    public record Outcome(Estimate winRate, Estimate loss) {}

    public static <G extends Game<G>> Map<Blindness, Outcome> measure(Study<G> study) {
        List<Played> sighted = play(study, Blindness.NONE);
        Map<Blindness, Outcome> outcomes = new EnumMap<>(Blindness.class);
        for (Blindness blindness : Blindness.values()) {
            List<Played> games = blindness == Blindness.NONE ? sighted : play(study, blindness);
            outcomes.put(blindness, new Outcome(Study.winRate(games), loss(sighted, games)));
        }
        return outcomes;
    }

    /** Several fits take turns at the held-out games, each from its own seed. */
    private static <G extends Game<G>> List<Played> play(Study<G> study, Blindness blindness) {
        Dataset data = Models.data(study);
        StudyBook<G> book = study.book();
        List<Drafter<G>> drafters = study.map(
                "ablation training",
                FITS,
                (fit, seed) -> Drafters.byValue(book, blindness.fit(data, Models.units(study), seed)));
        return study.play(
                "ablation", study.games(), (index, seed) -> Bots.drafting(book, drafters.get(index % FITS), seed));
    }

    /** Paired games expose even the chance gap between two fits, so the interval also spans how the fits disagree. */
    private static Estimate loss(List<Played> sighted, List<Played> blind) {
        Estimate paired = PriorityAnalysis.gain(sighted, blind);
        double[] byFit = IntStream.range(0, FITS)
                .mapToDouble(fit -> PriorityAnalysis.gain(turnsOf(fit, sighted), turnsOf(fit, blind))
                        .value())
                .toArray();
        double student = new TDistribution(FITS - 1).inverseCumulativeProbability(0.975);
        double reach = Math.max(
                paired.high() - paired.value(), student * Estimate.mean(byFit).standardError());
        return new Estimate(paired.value(), paired.value() - reach, paired.value() + reach)
                .asDifference()
                .asPercent();
    }

    private static List<Played> turnsOf(int fit, List<Played> games) {
        return games.stream().filter(game -> game.index() % FITS == fit).toList();
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Report report = new Report();
        var table = report.table(
                "ablations", "Drafters with knowledge removed", Report.Chart.BARS, "blindTo", "winRate", "loss");
        measure(study)
                .forEach((blindness, outcome) -> table.row(
                        blindness.label, outcome.winRate(), blindness == Blindness.NONE ? "" : outcome.loss()));
        return report.note(
                        "A loss from hiding picks means that building a deck beats taking the best card. A loss from hiding the battle number means that timing matters.")
                .note(
                        "A negative loss means that the simpler model drafts better: the full one needs more games to learn from.");
    }
}
