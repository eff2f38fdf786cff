package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which two cards need each other? */
public final class PairsAnalysis implements Analysis {
    private static final int COPIES = 2;
    private static final int CONFIRMED = 30;
    private static final int SHOWN = 10;

    /** A pair as measured on seeds that did not select it. */
    record Confirmed(Stage stage, CardPair pair, Estimate synergy, Estimate winRate) {}

    /** One stage's measurements: the filler deck's log-odds, what each item adds to them, and the chosen pairs. */
    private record Measured(Stage stage, double filler, List<Double> gains, List<Confirmed> pairs) {}

    /** The synergies that were found. */
    public static final class Fit<G extends Game<G>> {
        private final Study<G> study;
        private final List<Measured> stages;
        private final List<Confirmed> confirmed;
        private final List<Confirmed> found;
        private final double[][] synergies;

        private Fit(Study<G> study, List<Measured> stages) {
            this.study = study;
            this.stages = stages;
            confirmed = stages.stream()
                    .flatMap(stage -> stage.pairs().stream())
                    .sorted(Comparator.comparingDouble(pair -> -pair.synergy().value()))
                    .toList();
            boolean[] stands =
                    Findings.among(confirmed.stream().map(Confirmed::synergy).toList());
            found = IntStream.range(0, stands.length)
                    .filter(i -> stands[i])
                    .mapToObj(confirmed::get)
                    .toList();
            int items = study.book().items().size();
            synergies = new double[items][items];
            found.forEach(pair -> add(synergies, pair.pair(), pair.synergy().value() / stages.size()));
        }

        /** In log-odds, as the mean of the three stages. A stage where it is unclear counts 0. */
        public double synergy(int a, int b) {
            return synergies[a][b];
        }

        /** Takes the card that gives the deck the highest sum of win rates over all its pairs. */
        public Drafter<G> drafter() {
            Map<Stage, double[][]> winRates = new EnumMap<>(Stage.class);
            stages.forEach(stage -> winRates.put(stage.stage(), winRates(stage)));
            return new PairValues(study.book(), winRates).drafter(study.book(), PriorityAnalysis.list(study));
        }

        /** Highest synergy first. */
        List<Confirmed> found() {
            return found;
        }

        private double[][] winRates(Measured stage) {
            double[] gains = stage.gains().stream().mapToDouble(gain -> gain).toArray();
            double[][] rates = new double[gains.length][gains.length];
            found.stream()
                    .filter(pair -> pair.stage() == stage.stage())
                    .forEach(pair -> add(rates, pair.pair(), pair.synergy().value()));
            for (int a = 0; a < gains.length; a++) {
                for (int b = 0; b < gains.length; b++) {
                    rates[a][b] = DeckResults.logistic(stage.filler() + gains[a] + gains[b] + rates[a][b]);
                }
            }
            return rates;
        }

        private static void add(double[][] matrix, CardPair pair, double amount) {
            matrix[pair.first()][pair.second()] += amount;
            matrix[pair.second()][pair.first()] += amount;
        }
    }

    public static <G extends Game<G>> Fit<G> fit(Study<G> study) {
        return study.memo(
                "pairs",
                () -> new Fit<>(
                        study,
                        Arrays.stream(Stage.values())
                                .map(stage -> measure(study, stage))
                                .toList()));
    }

    private static Measured measure(Study<?> study, Stage stage) {
        int copies = study.option("copies", COPIES);
        int[] cards = DeckResults.cards(study.book());
        List<CardPair> pairs = new PairScreen(study, stage, copies).extremes(study.option("confirm", CONFIRMED));
        Function<int[], DeckResults> test =
                held -> DeckResults.test(study, "pairs", stage, study.cells(), PairScreen.deck(copies, held));
        DeckResults neither = test.apply(new int[0]);
        List<DeckResults> singles = study.map("pairs", cards.length, (i, seed) -> test.apply(new int[] {cards[i]}));
        List<Confirmed> confirmed = study.map("pairs", pairs.size(), (i, seed) -> {
            CardPair pair = pairs.get(i);
            DeckResults both = test.apply(new int[] {pair.first(), pair.second()});
            DeckResults first = singles.get(Arrays.binarySearch(cards, pair.first()));
            DeckResults second = singles.get(Arrays.binarySearch(cards, pair.second()));
            return new Confirmed(stage, pair, Synergy.of(both, first, second, neither), both.winRate());
        });
        double[] gains = new double[study.book().items().size()];
        for (int i = 0; i < cards.length; i++) {
            gains[cards[i]] = singles.get(i).logOdds() - neither.logOdds();
        }
        return new Measured(
                stage, neither.logOdds(), Arrays.stream(gains).boxed().toList(), confirmed);
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        Fit<G> fit = fit(study);
        List<Played> byPairs = PriorityAnalysis.heldOut(study, fit.drafter());
        List<Played> byList = PriorityAnalysis.heldOut(study, Drafters.priority(book, PriorityAnalysis.list(study)));
        Report report = new Report()
                .fact(
                        "pairsScreened",
                        "Pairs screened at each stage",
                        CardPair.among(DeckResults.cards(book)).size())
                .fact(
                        "synergiesFound",
                        "Synergies and clashes found",
                        fit.found().size())
                .fact("pairDrafterWinRate", "Win rate of the pair drafter", Study.winRate(byPairs))
                .fact("gain", "Its gain over the priority list", PriorityAnalysis.gain(byPairs, byList));
        for (Stage stage : Stage.values()) {
            List<Confirmed> found =
                    fit.found().stream().filter(pair -> pair.stage() == stage).toList();
            String when = ", " + stage.label() + " (battle " + stage.battle(book) + ")";
            tabulate(
                    report,
                    stage.label() + "Best",
                    "Best pairs" + when,
                    book,
                    found.stream().filter(pair -> pair.synergy().value() > 0));
            tabulate(
                    report,
                    stage.label() + "Worst",
                    "Worst pairs" + when,
                    book,
                    found.stream()
                            .filter(pair -> pair.synergy().value() < 0)
                            .sorted(Comparator.comparingDouble(
                                    pair -> pair.synergy().value())));
        }
        var strongest = report.table(
                "strongest", "Confirmed pairs by win rate", Report.Chart.NONE, "first", "second", "stage", "winRate");
        fit.confirmed.stream()
                .sorted(Comparator.comparingDouble(pair -> -pair.winRate().value()))
                .limit(SHOWN)
                .forEach(pair -> strongest.row(
                        id(book, pair.pair().first()),
                        id(book, pair.pair().second()),
                        pair.stage().label(),
                        pair.winRate()));
        return report.note(
                "Synergy is in log-odds, measured on held-out seeds. Pairs whose synergy is unclear are not listed as best or worst.");
    }

    private static void tabulate(Report report, String key, String title, StudyBook<?> book, Stream<Confirmed> pairs) {
        var table = report.table(key, title, Report.Chart.HEATMAP, "first", "second", "synergy", "winRate");
        pairs.forEach(pair -> table.row(
                id(book, pair.pair().first()), id(book, pair.pair().second()), pair.synergy(), pair.winRate()));
    }

    private static String id(StudyBook<?> book, int item) {
        return book.items().get(item).id();
    }
}
